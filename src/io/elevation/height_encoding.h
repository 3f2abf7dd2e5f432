// From a picture's channels to one height a sample.
#pragma once
#include "io/elevation/heightmap_file.h"

// Replaces the raster's values by one channel of floats. Gives the encoding that was used, which is
// `*encoding` unless that is ENCODING_AUTO. On failure the raster is as it was.
bool decode_heights(Raster *raster, HeightEncoding *encoding, const char *name, Notes *notes,
                    Error *error);
