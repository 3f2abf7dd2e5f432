// A map that says where grass grows or what it is like, with its mipmaps. Those are made here, and
// not by the driver, so that a change to part of it costs no more than that part.
#pragma once
#include "base/geometry/rect.h"
#include "base/image.h"
#include "base/jobs.h"

enum { MASK_MAX_LEVELS = 15, MASK_MAX_SIDE = 1 << (MASK_MAX_LEVELS - 1) };

// Zeros are no mask.
typedef struct {
    Image levels[MASK_MAX_LEVELS];
    int level_count;
    vec2s span; // metres from one edge of its texels to the other, round the piece's centre
} Mask;

// Copies the image. With no memory there is no mask.
Mask mask_create(Heap *heap, const Image *image, vec2s span, bool mipmapped, Jobs jobs);
void mask_destroy(Heap *heap, Mask *mask);
// Brings the smaller levels up to date after part of the first has changed.
void mask_filter(const Mask *mask, Rect part, Jobs jobs);
// The texels of the next level that depend on part of this one.
Rect mask_part_below(const Mask *mask, int level, Rect part);
// Whether its first channel is 0 all over a rectangle, given in metres from the piece's centre.
bool mask_is_black(const Mask *mask, vec2s from, vec2s to);
