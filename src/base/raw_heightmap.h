// Headerless heightmaps: rows of 8-bit, 16-bit or float samples.
#pragma once
#include "base/heightmap_file.h"

// Fills in the width, height and bits that `layout` leaves at 0, and checks them against the file.
bool raw_heightmap_measure(Bytes file, const char *name, HeightmapLayout *layout, Error *error);
// For a measured layout of 16 or 32 bits. Returns NULL on bad input; release with free().
float *raw_heightmap_samples(Bytes file, const char *name, const HeightmapLayout *layout,
                             Error *error);
