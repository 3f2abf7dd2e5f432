// Holds a view to grass.max_blades. Only the cull knows how many blades survive, so when there may
// be too many it first runs as a count, and the GPU works out how far the field can stay whole.
// Beyond that, capped_share() in shaders/grass/shared/grass.h thins it, and the ground paints the
// rest.
#pragma once
#include "gpu/append.h"

typedef struct {
    Program *solve;
    Buffer histogram;
} GrassCap;

GrassCap grass_cap_create(Gpu *gpu);
void grass_cap_destroy(Gpu *gpu, GrassCap *cap);
// Empties the histogram and binds it, for the count.
void grass_cap_begin(Gpu *gpu, GrassCap *cap);
// After the count: sets cap_distance in the view's uniform block, with nothing read back.
void grass_cap_solve(const GrassCap *cap, size_t most_blades, const Buffer *frame_block);
// After the scan: adds the blades that were thinned away to its counters.
void grass_cap_report(const GrassCap *cap, const Append *append);
