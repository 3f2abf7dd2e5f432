# The example game builds against the installed package, and mows stripes that last.
source "$(dirname "$0")/../support/window.sh"
source "$SWARD_SOURCE/tests/package/common.bash"

pkg-config --exists sdl2 epoxy || { echo "skipped: no SDL2 or libepoxy" && exit 77; }
needs c++
echo leak:libdbus >leaks # SDL leaves it running
export LSAN_OPTIONS=suppressions=$PWD/leaks:print_suppressions=0
build_example game
expect_status 1 build/game --view below
expect_text err '^Usage'

# play VIEW FRAMES leaves the last frame, at 320x180, in the file pixels: lines of x, y, r, g and b.
play() {
    build/game --size 640x360 --view "$1" --autopilot "$2" --picture frame.bmp
    tail -c $((640 * 360 * 3)) frame.bmp | od -An -v -w6 -tu1 |
        awk '{row = int((NR - 1) / 320)} row % 2 {print (NR - 1) % 320, (359 - row) / 2, $3, $2, $1}' >pixels
}

# mean EXPRESSION LEFT TOP RIGHT BOTTOM prints a whole number. `step` is the change from the last pixel.
mean() {
    awk "{r = \$3; g = \$4; b = \$5; step = g > last ? g - last : last - g; last = g}
        \$1 >= $2 && \$2 >= $3 && \$1 < $4 && \$2 < $5 {sum += $1; count++}
        END {print int(sum / count)}" pixels
}

# expect_stripes REDS...: they go pale, dark, pale and so on.
expect_stripes() {
    local reds=("$@") i
    echo "stripes: $*"
    for ((i = 1; i < $#; i++)); do
        (((reds[i] - reds[i - 1]) * (i % 2 ? -1 : 1) > 6)) || fail "stripe $i does not show"
    done
}

play behind 3850
(($(mean '100 * (b > g && g > r)' 0 0 320 40) > 95)) || fail "there is no sky"
(($(mean '100 * (g > r && g > b + 20)' 200 90 320 180) > 90)) || fail "there is no grass"
(($(mean step 200 140 320 180) > 3)) || fail "there are no blades"

# Four pieces meet beside the player, and the stripes cross them all.
play above 3850
for top in 5 135; do
    mapfile -t reds < <(for x in 57 75 92 109 126; do mean r $((x - 4)) $top $((x + 4)) $((top + 40)); done)
    expect_stripes "${reds[@]}"
done
# Only the long grass at the edge of the cut casts a shadow.
(($(mean g 148 5 151 55) < $(mean g 137 5 142 55) - 20)) || fail "the stripes are not cut"

# By now those pieces have streamed out and back, and the player faces across the stripes.
play above 27000
mapfile -t reds < <(for y in 42 57 75 92 109 126; do mean r 230 $((y - 3)) 290 $((y + 3)); done)
expect_stripes "${reds[@]}"
