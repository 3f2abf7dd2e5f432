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
} Cover;

typedef struct {
    uint8_t low, high;
} TexelRange;

// Bounds what filtering can read from one channel between two corners, given from 0 to 1.
TexelRange image_range(const Image *image, int channel, vec2s from, vec2s to);
void cover_destroy(Cover *cover);
