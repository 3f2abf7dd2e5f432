# Recording to PNGs and to a pipe.
source "$(dirname "$0")/../../support/shell.sh"

small_scene field.ini
draw() { sward field.ini --size 66x38 --time 1 --fps 4 "$@"; }

expect_status 0 draw --record 'new/100%d frames' --frames 7
[[ ! -s err ]] || fail "progress was shown with no terminal"
mv new/100* whole
[[ $(echo whole/*) == "$(echo whole/00000{0..6}.png)" ]] || fail "wrong files: $(ls whole)"
expect_different whole/000000.png whole/000001.png

sward field.ini --size 66x38 --time 2.25 --screenshot alone.png
expect_same_picture whole/000005.png alone.png
draw --record part --first-frame 5 --frames 2
[[ $(echo part/*) == "$(echo part/00000{5,6}.png)" ]] || fail "wrong files: $(ls part)"
expect_same whole/000005.png part/000005.png
expect_same whole/000006.png part/000006.png

frame_bytes=$((66 * 38 * 3))
draw --record - --frames 7 >whole.rgb
draw --record - --first-frame 6 --frames 1 >last.rgb
[[ $(wc -c <whole.rgb) == $((7 * frame_bytes)) ]] || fail "wrong length"
tail -c $frame_bytes whole.rgb | cmp - last.rgb

# The camera starts by looking at the sky, so only later frames reach the cap.
cat >turn.ini <<'END'
[terrain]
height = 0
[grass]
max_tiles = 4
[key1]
time = 0
position = 0 30 0
target = 0 60 -1
[key2]
time = 1
position = 0 8 0
target = 0 0 -10
END
expect_status 0 sward turn.ini --size 66x38 --fps 1 --record turn --frames 1
[[ ! -s err ]] || fail "a cap was reported too soon"
expect_status 0 sward turn.ini --size 66x38 --fps 2 --record turn --frames 3
[[ $(grep -c grass.max_tiles err) == 1 ]] || fail "the cap was not reported once"

# script(1) lends a terminal.
on_terminal() { script -qec "\"\$SWARD\" field.ini --size 66x38 $1" /dev/null; }
export SWARD
expect_status 0 on_terminal '--record shown --frames 3'
expect_text out 'Recording \[#+-*\] [1-3]/3, [0-9]+:[0-9]{2} left'
expect_text out 'Preparing'
expect_status 2 on_terminal '--record -'
expect_text out 'is a terminal'
