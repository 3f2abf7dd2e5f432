# The keys and the mouse, in a real window.
source "$(dirname "$0")/../../support/window.sh"

still_scene field.ini
open_window field.ini

echo precious >sward-001.png
screenshot start.png
[[ $(<sward-001.png) == precious ]] || fail "a screenshot replaced a file"
[[ $(png_size start.png) == 640x400 ]] || fail "the screenshot is not the window's size"

# toggles KEY TITLE: the key changes the picture and the title, and a second press undoes it.
toggles() {
    press "$1"
    wait_for title_has "$2"
    screenshot toggled.png
    expect_different start.png toggled.png
    press "$1"
    wait_for title_lacks "$2"
}
toggles l 'density 50%'

press v
wait_for title_has 'clump view'
screenshot view.png
expect_different start.png view.png
press v v v v v v v
wait_for title_has 'tiles view'
press v
wait_for title_lacks view

press c
wait_for title_has 'cull frozen'
press c
wait_for title_lacks frozen

xdotool keydown w
wait_for title_has 'flying at 6 '
next_frame
xdotool keyup w click 4
wait_for title_has 'flying at 7.5 '
screenshot flown.png
expect_different start.png flown.png
press t
wait_for title_lacks flying
screenshot back.png
expect_same start.png back.png

xdotool mousedown 1 mousemove_relative 60 0 mouseup 1
wait_for title_has flying
screenshot turned.png
expect_different start.png turned.png

press g
wait_for title_has walking
press space # a scene with no ball gets one
next_frame
if logged 'no ball'; then fail "the ball was not kicked"; fi
ball_is_gone() {
    press space
    logged 'no ball'
}
wait_for ball_is_gone
press t
wait_for title_lacks walking

text_pixels() {
    count_pixels 'r == 172 && g == 196 && b == 150'
}
overlay_is_hidden() {
    (($(text_pixels) == 0))
}
(($(text_pixels) > 500)) || fail "the overlay is not drawn"
press h h
wait_for overlay_is_hidden

xdotool windowsize "$WINDOW" 301 203
wait_for has_size 301x203

press 1
wait_for title_has '^meadow'
quit # without a question: none of that was an edit

small_scene windy.ini
open_window windy.ini --set grass.max_tiles=1
press p
wait_for title_has paused
screenshot paused.png
screenshot later.png
expect_same paused.png later.png
press p
next_frame
screenshot moving.png
expect_different paused.png moving.png
[[ $(grep -c max_tiles log) == 1 ]] || fail "the tile cap was not reported just once"
quit
