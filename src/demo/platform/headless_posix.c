// EGL's default display needs an X server, so this goes to the devices themselves.
#include "demo/platform/headless.h"

#include "demo/platform/opengl.h"
#include "io/files/memory.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <string.h>

enum { MAX_DEVICES = 32 };

struct Headless {
    EGLDisplay display;
    EGLContext context;
};

static bool is_software(EGLDeviceEXT device) {
    PFNEGLQUERYDEVICESTRINGEXTPROC query_string =
        (PFNEGLQUERYDEVICESTRINGEXTPROC)eglGetProcAddress("eglQueryDeviceStringEXT");
    const char *extensions = query_string(device, EGL_EXTENSIONS);
    return extensions && strstr(extensions, "EGL_MESA_device_software");
}

// Hardware comes first.
static int list_devices(EGLDeviceEXT devices[MAX_DEVICES]) {
    PFNEGLQUERYDEVICESEXTPROC query_devices =
        (PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT");
    EGLDeviceEXT found[MAX_DEVICES];
    EGLint count = 0;
    if (!query_devices || !query_devices(MAX_DEVICES, found, &count)) return 0;

    int listed = 0;
    for (int i = 0; i < count; i++)
        if (!is_software(found[i])) devices[listed++] = found[i];
    for (int i = 0; i < count; i++)
        if (is_software(found[i])) devices[listed++] = found[i];
    return listed;
}

static EGLContext create_context(EGLDisplay display, bool debug) {
    // Left out, the surface type means windows, which a device does not have.
    const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT,
                             EGL_NONE};
    EGLConfig config;
    EGLint count = 0;
    if (!eglBindAPI(EGL_OPENGL_API) || !eglChooseConfig(display, wanted, &config, 1, &count) ||
        count == 0)
        return EGL_NO_CONTEXT;

    // clang-format off
    const EGLint attributes[] = {
        EGL_CONTEXT_MAJOR_VERSION, 4,
        EGL_CONTEXT_MINOR_VERSION, 3,
        EGL_CONTEXT_OPENGL_PROFILE_MASK, EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
        EGL_CONTEXT_OPENGL_DEBUG, debug,
        EGL_NONE};
    // clang-format on
    return eglCreateContext(display, config, EGL_NO_CONTEXT, attributes);
}

static Headless *open_device(EGLDeviceEXT device, bool debug) {
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, NULL);
    if (!eglInitialize(display, NULL, NULL)) return NULL;
    EGLContext context = create_context(display, debug);
    if (context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        eglTerminate(display);
        return NULL;
    }
    Headless *headless = allocate(1, sizeof *headless);
    *headless = (Headless){display, context};
    return headless;
}

int headless_device_count(void) {
    EGLDeviceEXT devices[MAX_DEVICES];
    return list_devices(devices);
}

Headless *headless_create(HeadlessDesc desc, Error *error) {
    EGLDeviceEXT devices[MAX_DEVICES];
    int count = list_devices(devices);
    if (desc.device >= count && count > 0) {
        fail(error, ERROR_INPUT, "sward: there is no device %d; --list-devices shows them",
             desc.device);
        return NULL;
    }
    Headless *headless = NULL;
    for (int i = 0; i < count && !headless; i++)
        if (desc.device == HEADLESS_ANY_DEVICE || desc.device == i)
            headless = open_device(devices[i], desc.debug);

    if (headless ? opengl_load(eglGetProcAddress, error) : opengl_fail_missing(error))
        return headless;
    headless_destroy(headless);
    return NULL;
}

void headless_destroy(Headless *headless) {
    if (!headless) return;
    eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(headless->display, headless->context);
    eglTerminate(headless->display);
    eglReleaseThread();
    free(headless);
}
