// The repeating noise textures. Baking them once makes each a single fetch for a blade or a pixel.
#pragma once
#include "base/image.h"
#include "base/jobs.h"

typedef struct {
    // Voronoi cells. RG: the way to the cell's centre, in cells, from -1 to 1. B: a random number
    // for the cell. A: the clump noise, smooth but with a step at each cell.
    Image clumps;
    // R: broad fractal noise, for patches and clouds. GBA: three finer ones. Each is spread evenly
    // from 0 to 1, so a threshold gives that share of the area.
    Image noise;
    // Waves round 0.5, whose fronts face along X in R and turn 45 degrees with each channel.
    Image gusts;
    // What is about as small as a blade is wide: see fine_noise.h.
    Image fine;
} NoiseMaps;

NoiseMaps noise_maps_create(Heap *heap, uint32_t seed, Jobs jobs);
void noise_maps_destroy(Heap *heap, NoiseMaps *maps);
