# The governor shows when it acts, and touches neither screenshots nor saved settings.
source "$(dirname "$0")/../../support/window.sh"

governor_shows() {
    (($(count_pixels 'r == 255 && g == 205 && b == 90') > 100))
}

still_scene field.ini
open_window field.ini
screenshot full.png
if governor_shows; then fail "the governor acts with no target"; fi
quit

# Dense enough that no software rasteriser reaches the target.
heavy=(--set lod.enabled=false --set grass.density=600 --set render.msaa=4)
sward field.ini "${heavy[@]}" --size 640x400 --screenshot headless.png
open_window field.ini "${heavy[@]}" --set render.target_fps=240
wait_for governor_shows
screenshot governed.png
expect_same_picture headless.png governed.png
press ctrl+s
wait_for logged '^Saved'
if grep -q density_scale field.ini; then fail "the governor's cut was saved"; fi
expect_text field.ini 'msaa = 4'
quit
