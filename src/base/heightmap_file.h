// Heightmaps as terrain tools export them: PNG, JPEG, and headerless .r16, .raw and .r32.
#pragma once
#include "base/error.h"
#include "base/file.h"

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

// The steps of an 8-bit map are smoothed away, moving no sample by over half a step.
bool heightmap_load(const char *path, const HeightmapLayout *layout, Heightmap *map, Error *error);
// The same for a file in memory. The extension of `name` says whether it is headerless.
bool heightmap_decode(Bytes file, const char *name, const HeightmapLayout *layout, Heightmap *map,
                      Error *error);
// Gives the width and height, and no samples.
bool heightmap_measure(const char *path, const HeightmapLayout *layout, Heightmap *map,
                       Error *error);
// Whether the name ends as a picture's or a raw map's does, in a readable format or not.
bool heightmap_is_named(const char *path);
