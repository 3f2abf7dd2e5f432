#include "demo/platform/window.h"

#include "demo/platform/opengl.h"
#include "io/files/memory.h"

#include <stdio.h>

typedef struct {
    int x, y, width, height;
} Bounds;

struct Window {
    GLFWwindow *handle;
    Input input; // gathers until the next poll
    char dropped[4096];
    double pointer_x, pointer_y;
    bool dragging;
    Bounds windowed; // where to return to from fullscreen
    double refresh_interval;
};

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    Input *input = &((Window *)glfwGetWindowUserPointer(handle))->input;
    if (action == GLFW_PRESS && input->press_count < MAX_KEY_PRESSES)
        input->presses[input->press_count++] = (KeyPress){key, modifiers & GLFW_MOD_CONTROL};
}

static void on_button(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)button, (void)modifiers;
    Window *window = glfwGetWindowUserPointer(handle);
    window->dragging = action == GLFW_PRESS;
}

static void on_pointer(GLFWwindow *handle, double x, double y) {
    Window *window = glfwGetWindowUserPointer(handle);
    if (window->dragging) {
        window->input.drag_x += (float)(x - window->pointer_x);
        window->input.drag_y += (float)(y - window->pointer_y);
    }
    window->pointer_x = x;
    window->pointer_y = y;
}

static void on_scroll(GLFWwindow *handle, double x, double y) {
    (void)x;
    Window *window = glfwGetWindowUserPointer(handle);
    window->input.scroll += (float)y;
}

static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    Window *window = glfwGetWindowUserPointer(handle);
    if (count < 1) return;
    snprintf(window->dropped, sizeof window->dropped, "%s", paths[0]);
    window->input.dropped = window->dropped;
}

static void on_close(GLFWwindow *handle) {
    ((Window *)glfwGetWindowUserPointer(handle))->input.close = true;
    glfwSetWindowShouldClose(handle, GLFW_FALSE);
}

// The monitor under the middle of the window.
static GLFWmonitor *monitor_showing(GLFWwindow *handle) {
    Bounds window;
    glfwGetWindowPos(handle, &window.x, &window.y);
    glfwGetWindowSize(handle, &window.width, &window.height);
    int count, x = window.x + window.width / 2, y = window.y + window.height / 2;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        Bounds area;
        glfwGetMonitorWorkarea(monitors[i], &area.x, &area.y, &area.width, &area.height);
        if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

static void on_move(GLFWwindow *handle, int x, int y) {
    (void)x, (void)y;
    Window *window = glfwGetWindowUserPointer(handle);
    GLFWmonitor *monitor = monitor_showing(handle);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    window->refresh_interval = mode && mode->refreshRate > 0 ? 1.0 / mode->refreshRate : 0;
}

static const char *last_glfw_error(void) {
    const char *description = NULL;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

static GLFWwindow *open_handle(int width, int height, Error *error) {
    if (!glfwInit()) {
        fail(error, ERROR_SYSTEM,
             "There is no display to open a window on (%s).\n"
             "Run from a desktop, or draw without a display: sward --screenshot meadow.png",
             last_glfw_error());
        return NULL;
    }
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    // The window only receives finished pictures, whose alpha has no meaning.
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "sward");
    GLFWwindow *handle = glfwCreateWindow(width, height, "Sward", NULL, NULL);
    if (!handle) {
        fail(error, ERROR_SYSTEM, "The window could not be opened: %s", last_glfw_error());
        opengl_fail_missing(error);
        glfwTerminate();
    }
    return handle;
}

Window *window_create(int width, int height, Error *error) {
    GLFWwindow *handle = open_handle(width, height, error);
    if (!handle) return NULL;
    glfwMakeContextCurrent(handle);
    if (!opengl_load(glfwGetProcAddress, error)) {
        glfwTerminate();
        return NULL;
    }
    glfwSwapInterval(1);

    Window *window = allocate(1, sizeof *window);
    window->handle = handle;
    glfwSetWindowUserPointer(handle, window);
    glfwGetCursorPos(handle, &window->pointer_x, &window->pointer_y);
    // A tap that falls between two slow frames still reads as down once.
    glfwSetInputMode(handle, GLFW_STICKY_KEYS, GLFW_TRUE);
    glfwSetKeyCallback(handle, on_key);
    glfwSetMouseButtonCallback(handle, on_button);
    glfwSetCursorPosCallback(handle, on_pointer);
    glfwSetScrollCallback(handle, on_scroll);
    glfwSetDropCallback(handle, on_drop);
    glfwSetWindowCloseCallback(handle, on_close);
    glfwSetWindowPosCallback(handle, on_move);
    on_move(handle, 0, 0);
    return window;
}

void window_destroy(Window *window) {
    glfwTerminate();
    free(window);
}

Input window_poll(Window *window, double wait) {
    if (wait > 0)
        glfwWaitEventsTimeout(wait);
    else
        glfwPollEvents();
    Input input = window->input;
    window->input = (Input){0};
    return input;
}

void window_present(Window *window) {
    glfwSwapBuffers(window->handle);
    glfwPollEvents();
}

bool window_key_down(const Window *window, int key) {
    return glfwGetKey(window->handle, key) == GLFW_PRESS;
}

WindowSize window_size(const Window *window) {
    WindowSize size = {0};
    glfwGetWindowContentScale(window->handle, &size.scale, NULL);
    if (!glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED))
        glfwGetFramebufferSize(window->handle, &size.width, &size.height);
    return size;
}

double window_refresh_interval(const Window *window) {
    return window->refresh_interval;
}

void window_set_title(Window *window, const char *title) {
    glfwSetWindowTitle(window->handle, title);
}

void window_toggle_fullscreen(Window *window) {
    GLFWwindow *handle = window->handle;
    Bounds *was = &window->windowed;
    if (glfwGetWindowMonitor(handle)) {
        glfwSetWindowMonitor(handle, NULL, was->x, was->y, was->width, was->height, 0);
        return;
    }
    GLFWmonitor *monitor = monitor_showing(handle);
    if (!monitor) return;
    glfwGetWindowPos(handle, &was->x, &was->y);
    glfwGetWindowSize(handle, &was->width, &was->height);
    const GLFWvidmode *mode = glfwGetVideoMode(monitor);
    glfwSetWindowMonitor(handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

GLFWwindow *window_handle(const Window *window) {
    return window->handle;
}

#ifdef _WIN32
// Asks a hybrid laptop for its discrete GPU. Drivers look for these among the program's exports,
// so they live in a file that is always linked.
__declspec(dllexport) const unsigned long NvOptimusEnablement = 1;
__declspec(dllexport) const int AmdPowerXpressRequestHighPerformance = 1;
#endif
