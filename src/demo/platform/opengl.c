#include "demo/platform/opengl.h"

static GLADloadfunc last_loader;

GLADloadfunc opengl_loader(void) {
    return last_loader;
}

bool opengl_load(GLADloadfunc find_function, Error *error) {
    last_loader = find_function;
    return (gladLoadGL(find_function) && GLAD_GL_VERSION_4_3) || opengl_fail_missing(error);
}

bool opengl_fail_missing(Error *error) {
    return fail(
        error, ERROR_SYSTEM,
        "sward: OpenGL 4.3 is needed, and no driver here offers it.\n"
        "Install or update the graphics driver. On Debian and Ubuntu, the packages\n"
        "libegl-mesa0 and libgl1-mesa-dri also give a software renderer that needs no GPU.\n"
        "macOS stops at OpenGL 4.1 and cannot run Sward.");
}

const char *opengl_renderer(void) {
    return (const char *)glGetString(GL_RENDERER);
}
