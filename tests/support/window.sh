# Helpers for the tests that drive a real window. Sourcing this starts an X server of the test's own.
source "$(dirname "${BASH_SOURCE[0]}")/shell.sh"

# needs PROGRAM...: skips the test without them.
needs() {
    local program
    for program; do
        command -v "$program" >/dev/null || { echo "skipped: no $program" && exit 77; }
    done
}

needs Xvfb xdotool
Xvfb -displayfd 3 -screen 0 1024x768x24 -fbdir "$SCRATCH" -nolisten tcp -noreset 3>display 2>xvfb.log &
wait_for test -s display
export DISPLAY=:$(<display)

# open_window ARGUMENTS...: starts sward, with its standard error in the file log.
open_window() {
    "$SWARD" --size 640x400 --set render.target_fps=0 "$@" 2>log &
    PID=$!
    wait_for find_window
    xdotool windowfocus --sync "$WINDOW"
    point 100 390
}

running() {
    kill -0 "$PID" 2>/dev/null
}

expect_running() {
    running || fail "sward has ended:"$'\n'"$(<log)"
}

# The title names the scene once it has loaded.
find_window() {
    expect_running
    WINDOW=$(xdotool search --name ' - Sward$')
}

press() {
    xdotool key "$@"
}

point() {
    xdotool mousemove --window "$WINDOW" "$1" "$2"
}

title_has() {
    expect_running
    [[ $(xdotool getwindowname "$WINDOW") =~ $1 ]]
}

title_lacks() {
    ! title_has "$1"
}

# logged REGEX [TIMES]
logged() {
    (($(grep -Ec -- "$1" log || true) >= ${2:-1})) || { expect_running && false; }
}

# screenshot FILE: takes one with the key, and moves it to FILE.
screenshot() {
    local count
    count=$(grep -c '^Wrote' log || true)
    press F12
    wait_for logged '^Wrote' $((count + 1))
    mv "$(sed -n 's/^Wrote //p' log | tail -1)" "$1"
}

# Returns once a frame has been drawn after all the input so far.
next_frame() {
    screenshot discarded.png
    screenshot discarded.png
}

has_size() {
    screenshot sized.png
    [[ $(png_size sized.png) == "$1" ]]
}

ended() {
    ! running
}

expect_exit() {
    wait_for ended
    wait "$PID" || fail "status $?:"$'\n'"$(<log)"
}

quit() {
    press Escape
    expect_exit
}

# still_scene FILE writes a small scene whose picture does not depend on the time.
still_scene() {
    small_scene "$1"
    printf '[wind]\nstrength = 0\nspeed = 0\n[sky]\nclouds = 0\n' >>"$1"
}

# count_pixels CONDITION: how many pixels at the top of the screen, where the window opens, meet an
# awk condition on r, g and b.
count_pixels() {
    local screen=$SCRATCH/Xvfb_screen0 row=$((1024 * 4))
    od -An -v -w4 -tu1 -j $(($(stat -c %s "$screen") - 768 * row)) -N $((400 * row)) "$screen" |
        awk "{b = \$1; g = \$2; r = \$3} $1 {count++} END {print count + 0}"
}
