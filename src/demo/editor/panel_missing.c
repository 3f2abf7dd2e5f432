// Takes the place of panel.c in a build without Dear ImGui.
#include "demo/editor/panel.h"

Panel *panel_create(GLFWwindow *window, float scale) {
    (void)window, (void)scale;
    return NULL;
}

void panel_destroy(Panel *panel) {
    (void)panel;
}

PanelResult panel_update(Panel *panel, const PanelView *view, Error *error) {
    (void)panel, (void)view, (void)error;
    return (PanelResult){0};
}

void panel_draw(Panel *panel) {
    (void)panel;
}
