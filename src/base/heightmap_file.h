// Heightmaps as terrain tools export them: PNG, JPEG, and headerless .r16, .raw and .r32.
#pragma once
#include "base/error.h"

// How to read a file. The first four matter only for headerless ones.
typedef struct {
    int width, height; // samples; 0 works it out from the file's length
    int bits;          // 8, 16, or 32 for float; 0 goes by the extension
    bool big_endian;
    bool flip_x, flip_z;
} HeightmapLayout;

typedef struct {
    int width, height; // at least 2 each
    float *samples;    // finite, 1 is full scale, top row first; release with free()
} Heightmap;

// The steps of a map of 8 bits or fewer are smoothed away, moving no sample by over half a step.
bool heightmap_load(const char *path, const HeightmapLayout *layout, Heightmap *map, Error *error);
