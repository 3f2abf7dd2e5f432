# Saving the camera: a tour stays a tour until the user asks, and no other file is replaced.
source "$(dirname "$0")/../../support/window.sh"

cat >tour.ini <<END
; my tour
[terrain]
size = 48
height = 1
[grass]
density = 30
[key1]
position = 0 3 6
[key2]
time = 60
position = 6 3 0
END
open_window tour.ini
press l v
xdotool keydown ctrl keydown s keyup ctrl
wait_for logged '^Saved'
next_frame
next_frame
xdotool keyup s
if grep -Eq '\[camera|density_scale|view' tour.ini; then fail "more than edits were saved"; fi
next_frame
if logged '^Reloaded'; then fail "our own save was announced as a reload"; fi
title_lacks flying || fail "Ctrl+S moved the camera"

xdotool mousedown 1 mousemove_relative 40 0 mouseup 1
wait_for title_has flying
press ctrl+s
wait_for logged '^The camera was not saved'
if grep -q '\[camera' tour.ini; then fail "the camera was saved unasked"; fi
press b
wait_for logged 'in place of its tour'
press ctrl+s
wait_for logged '^Saved' 3
expect_text tour.ini '^\[camera\]'
expect_text tour.ini '^target ='
expect_text tour.ini '^; my tour'
expect_status 0 sward tour.ini --check
quit

mkdir empty
cd empty
open_window meadow --set grass.density=5 --set render.msaa=1
press ctrl+s
wait_for logged '^Saved'
saved=$(sed -n 's/^Saved //p' log)
expect_text "$saved" 'base = meadow'
echo '; edited' >>"$saved"
wait_for logged '^Reloaded' # the new file is followed from now on
quit
