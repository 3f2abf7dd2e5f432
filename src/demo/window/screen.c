#include "demo/window/screen.h"

#include "demo/platform/clock.h"
#include "demo/window/hud.h"

bool screen_create(Screen *screen, int width, int height, Error *error) {
    screen->window = window_create(width, height, error);
    if (screen->window) screen->overlay = overlay_create(error);
    return screen->overlay != NULL;
}

void screen_destroy(Screen *screen) {
    overlay_destroy(screen->overlay);
    if (screen->window) window_destroy(screen->window);
}

void screen_take_picture(Screen *screen, int width, int height) {
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &screen->picture.framebuffer);
    screen->picture.width = width;
    screen->picture.height = height;
}

void screen_begin(Screen *screen) {
    WindowSize size = window_size(screen->window);
    GLuint picture = (GLuint)screen->picture.framebuffer;
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    if (glIsFramebuffer(picture)) {
        bool stretched = screen->picture.width != size.width;
        glBindFramebuffer(GL_READ_FRAMEBUFFER, picture);
        glBlitFramebuffer(0, 0, screen->picture.width, screen->picture.height, 0, 0, size.width,
                          size.height, GL_COLOR_BUFFER_BIT, stretched ? GL_LINEAR : GL_NEAREST);
    } else {
        glClearBufferfv(GL_COLOR, 0, (const GLfloat[]){0.1F, 0.13F, 0.09F, 1});
    }
    overlay_begin(screen->overlay, size.width, size.height, size.scale);
}

void screen_report_progress(void *context, const char *stage) {
    Screen *screen = context;
    if (clock_seconds() < screen->quiet_until || window_size(screen->window).width == 0) return;
    screen_begin(screen);
    hud_draw_progress(stage, screen->overlay);
    overlay_end(screen->overlay);
    window_present(screen->window);
}
