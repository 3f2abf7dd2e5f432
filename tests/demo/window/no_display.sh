# With no display, or no OpenGL 4.3, the message says what to do.
source "$(dirname "$0")/../../support/window.sh"

expect_status 1 env -u DISPLAY "$SWARD"
expect_text err 'no display'
expect_text err '--screenshot'

expect_status 2 env -u DISPLAY "$SWARD" --set grass.hieght=1
expect_text err 'grass.height'

expect_status 1 env MESA_GL_VERSION_OVERRIDE=4.1 "$SWARD"
expect_text err 'OpenGL 4.3'
