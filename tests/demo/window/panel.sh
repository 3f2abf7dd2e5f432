# The panel: search, edit, reset, reload under an edit, save, and the question before leaving.
source "$(dirname "$0")/../../support/window.sh"

# The panel reads the mouse once a frame, so each step waits for one.
click() {
    point "$1" "$2"
    next_frame
    xdotool click 1
    next_frame
}
lay_blades_flat() {
    click 570 57
    wait_for title_has unsaved
}
search_for() {
    press Tab
    next_frame
    click 400 17
    xdotool type "$1" # its letters are keys too, which must not act
    wait_for found
    click 100 390
    title_has '^field.ini - ' || fail "typing reached the scene"
}
found() {
    (($(count_pixels 'r == 191 && g == 235 && b == 128') > 20))
}

still_scene field.ini
echo '; the last line' >>field.ini
open_window field.ini
screenshot start.png

if ! grep -Eq '^SWARD_IMGUI:BOOL=(ON|1|TRUE)' "$SWARD_BUILD/CMakeCache.txt"; then
    press Tab
    wait_for logged 'panel is missing'
    quit
    exit
fi

search_for grass.lean
lay_blades_flat
screenshot edited.png
expect_different start.png edited.png
click 608 57 # reset
wait_for title_lacks unsaved
screenshot reset.png
expect_same start.png reset.png

lay_blades_flat
echo '; another' >>field.ini
wait_for logged '^Reloaded'
screenshot reloaded.png
expect_same edited.png reloaded.png

for key in 1 Escape; do
    press $key
    wait_for title_has 'field.ini .*save first'
    press Escape
    wait_for title_lacks 'save first'
done

# An edit to the file that has not been loaded is never replaced.
cp field.ini good.ini
echo 'broken' >>field.ini
cp field.ini broken.ini
press ctrl+s
wait_for logged 'not saved'
wait_for title_has 'save as field-2.ini'
expect_same field.ini broken.ini
echo '; mended' | cat good.ini - >mended.ini # a change, even if the broken file was never seen
mv mended.ini field.ini
wait_for logged '^Reloaded' 2

press Escape
wait_for title_has 'save first'
press Return
expect_exit
expect_text field.ini '^lean = 0\.9'
expect_text field.ini '^; the last line'
sward field.ini --size 640x400 --screenshot saved.png
expect_same_picture edited.png saved.png

cp good.ini field.ini
open_window field.ini
search_for grass.lean
lay_blades_flat
press Escape
wait_for title_has 'save first'
press n
expect_exit
expect_same field.ini good.ini

# L is a way of looking, and leaves an edit of the same setting alone.
open_window field.ini
search_for grass.density_scale
click 500 57
wait_for title_has 'unsaved.*density'
press l
wait_for title_lacks density
press ctrl+s
wait_for logged '^Saved'
expect_text field.ini '^density_scale = 0\.[0-9]'
press l
wait_for title_has density
quit

# A number that can be auto has a box, which gives it a value and takes that away again.
cp good.ini field.ini
open_window field.ini --set grass.distance=auto
search_for grass.distance
for saved in 100 auto; do
    click 392 57
    wait_for title_has unsaved
    press ctrl+s
    wait_for grep -q "^distance = $saved$" field.ini
    wait_for title_lacks unsaved
done
quit

# A spare keyframe starts from the present view, after the last one.
cp good.ini field.ini
printf '[key1]\ntime = 7\nposition = 0 3 9\n' >>field.ini
open_window field.ini
search_for key2.position
click 392 57
wait_for title_has unsaved
press ctrl+s
wait_for logged '^Saved'
quit
sed -n '/^\[key2\]/,$p' field.ini >key.txt
expect_text key.txt '^time = 12$'
expect_text key.txt '^position = 0 2.5 6$'
expect_text key.txt '^target = 0 -3.825 -12.974$'
expect_status 0 sward field.ini --check
expect_refusal 'key2.time: \[key1\] is at 7 s too' field.ini --check --set key2.time=7
