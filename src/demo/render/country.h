// Draws the land that carries on from the terrain's edge to the horizon.
#pragma once
#include "demo/render/frame.h"
#include "demo/render/grid.h"
#include "demo/shared/country.h"

typedef struct {
    Program *programs[COUNTRY_VARIANTS];
    Grid grid;
    Buffer buffer;
    Strip *strips;
    size_t count, capacity;
} CountryPass;

CountryPass country_create(Gpu *gpu);
void country_destroy(Gpu *gpu, CountryPass *pass);
// `levels` are those of this frame's ChunkSelection.
void country_draw(Gpu *gpu, CountryPass *pass, const Frame *frame, const uint8_t *levels,
                  unsigned features);
