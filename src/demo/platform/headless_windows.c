// Windows gives no context without a window, so this keeps a hidden one. The system picks the GPU.
#include "demo/platform/headless.h"

#include "demo/platform/opengl.h"
#include "io/files/memory.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

struct Headless {
    GLFWwindow *window;
};

static GLFWwindow *open_hidden_window(bool debug) {
    if (!glfwInit()) return NULL;
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, debug);
    GLFWwindow *window = glfwCreateWindow(1, 1, "Sward", NULL, NULL);
    if (window) glfwMakeContextCurrent(window);
    return window;
}

int headless_device_count(void) {
    return 1;
}

Headless *headless_create(HeadlessDesc desc, Error *error) {
    Headless *headless = allocate(1, sizeof *headless);
    headless->window = open_hidden_window(desc.debug);
    if (headless->window ? opengl_load(glfwGetProcAddress, error) : opengl_fail_missing(error))
        return headless;
    headless_destroy(headless);
    return NULL;
}

void headless_destroy(Headless *headless) {
    if (!headless) return;
    glfwDestroyWindow(headless->window);
    glfwTerminate();
    free(headless);
}
