// What the window says over the picture.
#pragma once
#include "demo/render/stats.h"
#include "demo/window/governor.h"
#include "demo/window/overlay.h"

typedef enum { HUD_FULL, HUD_COUNTS, HUD_HIDDEN, HUD_DETAIL_COUNT } HudDetail;

// Problems, notices and questions show at any detail. An empty string shows nothing.
typedef struct {
    HudDetail detail;
    const char *heading;
    double frame_seconds;
    FrameStats stats;
    Quality quality;
    float target_fps;
    const char *problem, *notice, *notes;
    const char *question;     // what would follow saving, such as "quitting"
    const char *offered_name; // to save under
    float covered;            // dots at the right, by the panel
} Hud;

void hud_draw(const Hud *hud, Overlay *overlay);
void hud_draw_progress(const char *stage, Overlay *overlay);
