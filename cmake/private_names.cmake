# Script: writes the header OUTPUT, which puts PREFIX before the name of each function and variable
# that FILES define for other files. Those start in the first column, and are not static.
set(names)
foreach(file ${FILES})
  file(READ ${file} text)
  string(REGEX REPLACE "[][;]" "(" text "${text}") # these would split a list
  string(REGEX MATCHALL "\n[A-Za-z_][A-Za-z0-9_ *]*[ *][A-Za-z_][A-Za-z0-9_]*(\\(| =)" starts "${text}")
  list(FILTER starts EXCLUDE REGEX "^\n(static|typedef|extern) |[ *]sward_[a-z_]*\\($")
  list(TRANSFORM starts REPLACE "^.*[ *]([A-Za-z_][A-Za-z0-9_]*)(\\(| =)$" "\\1")
  list(APPEND names ${starts})
endforeach()
list(REMOVE_DUPLICATES names)
list(TRANSFORM names REPLACE "(.+)" "#define \\1 ${PREFIX}\\1\n")
list(JOIN names "" text)
# This leaves the file alone if it is the same, so nothing is compiled again for it.
file(CONFIGURE OUTPUT ${OUTPUT} CONTENT "${text}" @ONLY)
