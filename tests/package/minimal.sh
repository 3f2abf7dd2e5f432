# The minimal example is short, builds against the installed package, and shows grass under a sky.
source "$(dirname "$0")/../support/window.sh"
source "$SWARD_SOURCE/tests/package/common.bash"

(($(wc -l <"$SWARD_SOURCE/examples/minimal/main.c") < 30)) || fail "first grass takes 30 lines or more"
build_example minimal
build/minimal 2>log &
PID=$!

# Of the 400 rows that are counted, 288 are above the horizon.
shows_grass() {
    expect_running
    (($(count_pixels 'g > r && g > b + 20') > 100 * 1024))
}
wait_for shows_grass
(($(count_pixels 'b > g && g > r') > 270 * 1024)) || fail "there is no sky"
(($(count_pixels 'g > b + 20 && g < 170') > 1000)) || fail "the grass has no shade"
(($(count_pixels 'g > b + 20 && g > 190') > 1000)) || fail "the grass has no light"
