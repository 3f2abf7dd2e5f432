# Under a window manager: fullscreen, minimising, the close button, and a HiDPI screen.
source "$(dirname "$0")/../../support/window.sh"

needs openbox xprop
HOME=$PWD openbox --sm-disable --startup 'touch managed' 2>openbox.log &
wait_for test -e managed

still_scene field.ini
open_window field.ini
screenshot start.png

press F11
wait_for has_size 1024x768
press F11
wait_for has_size 640x400

is_hidden() {
    ! xdotool search --onlyvisible --name ' - Sward$' >/dev/null
}
xdotool windowminimize "$WINDOW"
wait_for is_hidden
echo '; saved while minimised' >>field.ini
wait_for logged '^Reloaded'
xdotool windowactivate --sync "$WINDOW"
screenshot restored.png
expect_same start.png restored.png

press alt+F4
expect_exit

xprop -root -format RESOURCE_MANAGER 8s -set RESOURCE_MANAGER 'Xft.dpi: 144'
open_window field.ini
has_size 960x600 || fail "the window ignores the desktop's magnification"
quit
