// Draws grass with no window. It has its own glad, and uses names that Sward has inside.
#include <glad/gl.h>

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sward/sward.h>
#ifdef WITH_IO
#include <sward/io.h>
#endif

typedef struct Camera {
    SwardCamera lens;
} Camera;
typedef struct Image {
    unsigned char pixels[64 * 64][4];
} Image;
typedef struct Texture {
    GLuint name;
} Texture;

void *allocate(size_t bytes) {
    return calloc(1, bytes);
}

void fail(const char *message) {
    fprintf(stderr, "%s\n", message);
    exit(1);
}

void stbi_load_from_memory(void) {
    fail("the host's stb was called");
}

static void open_context(void) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL);
    const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 4, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
    if (!eglInitialize(display, NULL, NULL) || !eglBindAPI(EGL_OPENGL_API)) fail("no EGL");
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    if (!context || !eglMakeCurrent(display, NULL, NULL, context)) fail("no context");
}

static void attach(GLenum attachment, GLenum format) {
    Texture texture;
    glGenRenderbuffers(1, &texture.name);
    glBindRenderbuffer(GL_RENDERBUFFER, texture.name);
    glRenderbufferStorage(GL_RENDERBUFFER, format, 64, 64);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, texture.name);
}

// Returns the height of the ground's middle.
static float add_ground(Sward *sward) {
#ifdef WITH_IO
    SwardError error;
    SwardScene *scene = sward_load_scene(sward, "meadow", &error);
    if (!scene) fail(error.message);
    const SwardGroundDesc *ground = &scene->desc;
    const float height = ground->heights[ground->rows / 2 * ground->columns + ground->columns / 2];
    sward_free_scene(scene);
    return height;
#else
    if (!sward_add_ground(sward, &(SwardGroundDesc){.size = {32, 32}}))
        fail(sward_error(sward)->message);
    return 0;
#endif
}

int main(void) {
    open_context();
    SwardError error;
    Sward *sward = sward_create(&(SwardDesc){.load_gl = eglGetProcAddress}, &error);
    if (!sward) fail(error.message);
    if (glad_glFinish) fail("Sward has filled in the host's glad");
    if (sward_begin_frame(sward, NAN)) fail("Sward took a time that is not a number");

    gladLoadGL(eglGetProcAddress);
    GLuint framebuffer;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    attach(GL_COLOR_ATTACHMENT0, GL_RGBA8);
    attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24);
    glViewport(0, 0, 64, 64);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    const float eye = add_ground(sward) + 0.8f;
    const Camera camera = {{.view = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -eye, 0, 1},
                            .projection = {2, 0, 0, 0, 0, 2, 0, 0, 0, 0, -1, -1, 0, 0, -0.2f}}};
    if (!sward_begin_frame(sward, 0) ||
        !sward_set_view(sward, &(SwardView){.camera = camera.lens}) ||
        !sward_draw(sward, SWARD_DISPLAY))
        fail(sward_error(sward)->message);

    Image *image = allocate(sizeof *image);
    glReadPixels(0, 0, 64, 64, GL_RGBA, GL_UNSIGNED_BYTE, image->pixels);
    int green = 0;
    for (int i = 0; i < 64 * 64; i++)
        green += image->pixels[i][1] > image->pixels[i][2] + 10;
    free(image);
    sward_destroy(sward);
    if (green < 500) fail("there is too little grass in the picture");
    return 0;
}
