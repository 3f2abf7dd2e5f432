// The settings of the grass as plain data, and the sizes that follow from them.
#pragma once
#include "base/setting_row.h"
#include "grass/settings.def"

STYLE_SECTIONS(SETTING_STRUCT, SETTING_STRUCT)

#define STYLE_MANY(type, name, rows, count) type name[count];
typedef struct {
    STYLE_SECTIONS(SETTING_ONE, STYLE_MANY)
} Style;

void style_default(Style *style);
// Adds to `*changed` what must be built again. On failure nothing changes.
bool style_set(Style *style, const char *name, const char *text, Rebuild *changed, Error *error);

// What the pipeline plants, be it blades or tufts. A tuft takes the place of as many blades as fit
// side by side across it, so grass.density and grass.width mean the same for both shapes.
float planted_width(const Style *style);   // metres
float planted_density(const Style *style); // a square metre
float planted_area(const Style *style);    // square metres, about
// Over each square metre of ground.
float leaf_area(const Style *style);

// How far any part of a plant can be from its root, in metres, whatever the wind does.
typedef struct {
    float up, down, sideways;
} Reach;

Reach grass_reach(const Style *style);
// Of slope or altitude.
bool grass_has_limits(const GrassStyle *grass);
