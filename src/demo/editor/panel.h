// The tuning panel, generated from the settings table.
#pragma once
#include "base/error.h"
#include "io/settings/table.h"

enum { MAX_PLOTS = 16 };
enum { PANEL_WIDTH = 400 }; // pixels, before the desktop's scale

typedef struct Panel Panel;
typedef struct GLFWwindow GLFWwindow;

typedef struct {
    const char *name;
    float milliseconds;
} PassTime;

typedef struct {
    bool visible;
    Settings *settings;  // edited in place
    const bool *unsaved; // by setting_ordinal()
    PassTime times[MAX_PLOTS];
    int time_count;
} PanelView;

typedef struct {
    Setting edited, reset; // what the user changed, and asked to have put back; no row for none
    bool busy;             // a widget is still being dragged or typed in
    bool save;
    bool plotting;              // it wants the passes timed
    bool has_pointer, has_keys; // such input is not meant for the scene
} PanelResult;

// Returns NULL in a build without Dear ImGui.
Panel *panel_create(GLFWwindow *window, float scale);
void panel_destroy(Panel *panel);
// Call once a frame, visible or not. What a typed value lacks is added to `error`.
PanelResult panel_update(Panel *panel, const PanelView *view, Error *error);
// Draws what the update laid out into the bound framebuffer.
void panel_draw(Panel *panel);
