# Recording to PNGs and to a pipe.
source "$(dirname "$0")/../support/shell.sh"

small_scene field.ini
draw() { sward field.ini --size 66x38 --time 1 --fps 4 "$@"; }

expect_status 0 draw --record 'new/100%d frames' --frames 7
[[ ! -s err ]] || fail "progress was shown with no terminal"
mv new/100* whole
[[ $(echo whole/*) == "$(echo whole/00000{0..6}.png)" ]] || fail "wrong files: $(ls whole)"
expect_different whole/000000.png whole/000001.png

sward field.ini --size 66x38 --time 2.25 --screenshot alone.png
expect_same whole/000005.png alone.png
draw --record part --first-frame 5 --frames 2
[[ $(echo part/*) == "$(echo part/00000{5,6}.png)" ]] || fail "wrong files: $(ls part)"
expect_same whole/000005.png part/000005.png
expect_same whole/000006.png part/000006.png

frame_bytes=$((66 * 38 * 3))
draw --record - --frames 7 >whole.rgb
draw --record - --first-frame 6 --frames 1 >last.rgb
[[ $(wc -c <whole.rgb) == $((7 * frame_bytes)) ]] || fail "wrong length"
tail -c $frame_bytes whole.rgb | cmp - last.rgb

# script(1) lends a terminal.
on_terminal() { script -qec "\"\$SWARD\" field.ini --size 66x38 $1" /dev/null; }
export SWARD
expect_status 0 on_terminal '--record shown --frames 3'
expect_text out 'Recording \[#+-*\] [1-3]/3, [0-9]+:[0-9]{2} left'
expect_text out 'Preparing'
expect_status 2 on_terminal '--record -'
expect_text out 'is a terminal'
