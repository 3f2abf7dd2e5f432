# No reload, signal or missing file drops an unsaved edit. The edit here is the camera, by its key.
source "$(dirname "$0")/../../support/window.sh"

make_edit() {
    xdotool mousedown 1 mousemove_relative 40 0 mouseup 1
    wait_for title_has flying
    press b
    wait_for title_has unsaved
}
# expect_edited FILE: it opens as the scene that was on screen.
expect_edited() {
    sward "$1" --size 640x400 --screenshot reopened.png
    expect_same_picture edited.png reopened.png
}

still_scene good.ini
cp good.ini field.ini
for signal in TERM KILL; do
    open_window field.ini
    make_edit
    screenshot edited.png
    kill -s $signal "$PID"
    wait "$PID" || true
    expect_same field.ini good.ini
    if [[ $signal == TERM ]]; then expect_text log 'unsaved edits are in field-unsaved.ini'; fi
done
expect_text log '^field-unsaved.ini holds edits that were never saved'
expect_edited field-unsaved.ini
expect_edited field-unsaved-2.ini
rm field-unsaved*

open_window field.ini --set grass.height=1.2
make_edit
: >field.ini
wait_for logged 'field.ini: the file is empty'
sed 's/^density = 30/&\nheight = 0.25/' good.ini >changed.ini
mv changed.ini field.ini
wait_for logged 'newer value replaces your --set grass.height'
title_has unsaved || fail "the edit was dropped"
screenshot edited.png

rm field.ini
press ctrl+s
wait_for title_has 'save as field-2.ini'
press Escape
wait_for title_lacks 'save as'
title_has unsaved || fail "going back dropped the edit"
press Escape
wait_for title_has 'save first'
press Return
wait_for title_has 'save as field-2.ini'
press Return
expect_exit
expect_edited field-2.ini
expect_text field-2.ini '^height = 0.25'

open_window good.ini
make_edit
echo '; mine now' >>good-unsaved.ini
make_edit
wait_for test -s good-unsaved-2.ini
mv good-unsaved.ini mine.ini
expect_text mine.ini 'mine now'
rm good-unsaved-2.ini
wait_for test -s good-unsaved.ini
press Escape n
expect_exit
[[ -z $(find . -name '*unsaved*') ]] || fail "a draft was left behind"
