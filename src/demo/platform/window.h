// A window with an OpenGL 4.3 context, and what the user does in it.
#pragma once
#include "base/error.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h> // keys go by their GLFW_KEY_ codes

typedef struct Window Window;

enum { MAX_KEY_PRESSES = 32 };

typedef struct {
    int key;
    bool control;
} KeyPress;

// What has happened since the last window_poll().
typedef struct {
    KeyPress presses[MAX_KEY_PRESSES];
    int press_count;
    float drag_x, drag_y; // pixels right and down, with a button held
    float scroll;         // notches away from the user
    const char *dropped;  // path of a dropped file, or NULL; lasts until the next poll
    bool close;
} Input;

typedef struct {
    int width, height; // pixels; 0 when minimised
    float scale;       // the desktop's magnification: 2 on a typical HiDPI screen
} WindowSize;

// Makes the context current and loads OpenGL. Returns NULL on failure.
Window *window_create(int width, int height, Error *error);
void window_destroy(Window *window);

// Waits up to `wait` seconds for an event.
Input window_poll(Window *window, double wait);
// Shows the frame, and answers the desktop so that it does not take the program for hung.
void window_present(Window *window);
bool window_key_down(const Window *window, int key);

WindowSize window_size(const Window *window);
// Seconds between refreshes of the display, or 0 if that is not known.
double window_refresh_interval(const Window *window);
void window_set_title(Window *window, const char *title);
void window_toggle_fullscreen(Window *window);
GLFWwindow *window_handle(const Window *window);
