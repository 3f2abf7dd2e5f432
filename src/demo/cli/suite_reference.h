// The picture with every blade drawn, which tone and grain are scored against.
#pragma once
#include "demo/world/stage.h"

typedef struct {
    Image picture;  // averaged down to the shot's size; release its pixels with free()
    float distance; // metres to which it has blades
    bool whole;     // it dropped no tile and no blade
} Reference;

// These draw the stage's scene, and leave it with the reference's settings.
bool reference_draw(Stage *stage, Shot shot, float distance, Reference *reference, Error *error);
// As far as it can go without dropping grass. The search for that starts at `likely` metres.
bool reference_draw_furthest(Stage *stage, Shot shot, float likely, Reference *reference,
                             Error *error);
