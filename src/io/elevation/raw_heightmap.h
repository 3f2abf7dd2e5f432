// Headerless heightmaps: rows of 8-bit, 16-bit or float samples, and SRTM's .hgt tiles.
#pragma once
#include "io/elevation/heightmap_file.h"

bool raw_heightmap_is_named(const char *name);
// Gives one channel.
bool raw_heightmap_decode(Bytes file, const char *name, const HeightmapLayout *layout,
                          Raster *raster, Notes *notes, Error *error);
