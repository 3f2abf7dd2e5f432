// The one ground: a grid of heights, centred on the origin. Each cell is two triangles, split from
// its +X corner to its +Z corner. shaders/common/heightfield.glsl reads the same triangles.
#pragma once
#include "base/geometry/rect.h"

#include <cglm/struct.h>

typedef struct {
    int columns, rows; // samples along X and Z, at least 2; the first and last lie on the edges
    vec2s size;        // metres along X and Z
    float *heights;    // metres, row by row from -Z
    float lowest, highest;
} Heightfield;

typedef struct {
    float low, high;
} Range;

// Takes over `samples`, which came from malloc(), and multiplies them by `scale`.
Heightfield heightfield_create(float *samples, int columns, int rows, vec2s size, float scale);
void heightfield_destroy(Heightfield *field);

// Metres between samples.
vec2s heightfield_spacing(const Heightfield *field);
// Outside the terrain these give the value at the nearest edge.
float heightfield_height(const Heightfield *field, float x, float z);
// The same on the coarser surface through every 2^level-th sample. The point is in samples.
float heightfield_level_height(const Heightfield *field, float column, float row, int level);
// Smoothed over `reach` metres each way, or over one cell if that is more.
vec3s heightfield_normal(const Heightfield *field, float x, float z, float reach);
// Bounds the surface over a rectangle of X and Z.
Range heightfield_range(const Heightfield *field, vec2s from, vec2s to);
