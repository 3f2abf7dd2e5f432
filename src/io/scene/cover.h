// The maps that say where grass grows and what it is like. Each has its own resolution, and an
// image with no pixels stands for "the same everywhere".
#pragma once
#include "base/image.h"

#include <cglm/struct.h>

typedef struct {
    vec2s size;    // metres that the maps span, centred on the origin; no grass grows outside
    Image density; // one channel
    Image height;  // one channel
    Image colour;  // sRGB, and how far it replaces the grass's own colour
    Image lean;    // X and Z of the way that the blades lie, with 128 for none
    int heightmap_columns, heightmap_rows; // see cover_span(); 0 if the ground is no heightmap
} Cover;

typedef struct {
    uint8_t low, high;
} TexelRange;

// The metres from one edge of a map's texels to the other. A map with as many samples as the
// heightmap lies on it sample for sample, so its outer texels hang half over the terrain's edge.
vec2s cover_span(const Cover *cover, const Image *map);
// Where a place lies in a map, from 0 to 1.
vec2s cover_uv(const Cover *cover, const Image *map, vec2s xz);
// Bounds what filtering can read from one channel between two corners, given from 0 to 1.
TexelRange image_range(const Image *image, int channel, vec2s from, vec2s to);
void cover_destroy(Cover *cover);
