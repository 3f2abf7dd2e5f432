# A scene file or a heightmap dropped on the window opens; anything else leaves the scene as it was.
source "$(dirname "$0")/../../support/window.sh"

cc -o drop_file "$SWARD_SOURCE/tests/demo/window/drop_file.c" -lX11
drop() {
    ./drop_file "$WINDOW" "$PWD/$1"
}

small_scene first.ini
small_scene second.ini
head -c 162 /dev/zero >ground.r16
printf 'not a picture' >broken.png
open_window first.ini --set grass.density=10 --set grass.distance=10 --set render.msaa=1

drop second.ini
wait_for title_has '^second.ini'
press ctrl+s
wait_for logged 'values were not saved'
expect_same second.ini first.ini
drop broken.png
wait_for logged 'broken.png: '
title_has '^second.ini' || fail "a bad file replaced the scene"
drop ground.r16
wait_for title_has '^ground.r16'

press ctrl+s
wait_for title_has '^ground.ini'
expect_text ground.ini '^heightmap = ground.r16'
quit
