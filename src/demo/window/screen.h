// Puts pictures and the overlay into the window.
#pragma once
#include "demo/platform/window.h"
#include "demo/window/overlay.h"

#include <glad/gl.h>

typedef struct {
    Window *window;
    Overlay *overlay;
    double quiet_until; // on clock_seconds(): a load shows no progress before this
    struct {
        GLint framebuffer;
        int width, height;
    } picture; // the renderer's last
} Screen;

bool screen_create(Screen *screen, int width, int height, Error *error);
void screen_destroy(Screen *screen);

// Notes that the bound GL_READ_FRAMEBUFFER holds a picture of this size.
void screen_take_picture(Screen *screen, int width, int height);
// Stretches that picture over the window, and starts the overlay.
void screen_begin(Screen *screen);
// Suits Progress.report, with the screen as its context.
void screen_report_progress(void *context, const char *stage);
