# Script: turns the --help of PROGRAM into the manual page OUTPUT, so that the two cannot disagree.
execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE page COMMAND_ERROR_IS_FATAL ANY)

string(REGEX REPLACE "^Usage: sward ([^\n]*)\n\n" ".SH SYNOPSIS\n.B sward\n\\1\n.SH DESCRIPTION\n"
  page "${page}")
string(REPLACE "\n\nOptions:" "\n.SH OPTIONS" page "${page}")
string(REPLACE "\n\nExit status: " "\n.SH EXIT STATUS\n" page "${page}")
string(REGEX REPLACE "\n  (--[a-z-]+ [^ ]*)  +" "\n.TP\n.B \\1\n" page "${page}")
string(REGEX REPLACE " ?\n +| \n" "\n" page "${page}")
string(REPLACE "\n\n" "\n.PP\n" page "${page}")
string(REPLACE "-" "\\-" page "${page}")

file(WRITE ${OUTPUT} ".TH SWARD 1 \"\" \"Sward ${VERSION}\"
.SH NAME
sward \\- a GPU-driven grass renderer
${page}.SH FILES
The example scenes are in share/sward/scenes under the installation's prefix,
and the full manual is in share/doc/sward.
")
