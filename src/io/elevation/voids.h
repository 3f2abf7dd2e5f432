// Samples that a survey has no height for.
#pragma once
#include "io/pictures/raster.h"

// Whether tools write this value for no data, often without saying so.
bool is_void_mark(float value);
// For one channel of floats. Finds the voids, whether or not the file says what marks them, fills
// them from their neighbours, and counts them in a note. Fails if no heights are left.
bool fill_voids(Raster *heights, const char *name, Notes *notes, Error *error);
