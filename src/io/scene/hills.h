// The ground of a scene with no heightmap.
#pragma once
#include "base/geometry/heightfield.h"
#include "base/jobs.h"

#include <stdint.h>

// The spacing that hills of this relief get. Any closer and they are a bed of needles, which hide
// nothing from culling and take minutes to draw.
float hills_spacing(float relief, float hill_size);
// Rolling hills between 0 and `relief` metres high, with tops about `hill_size` metres apart.
// A larger terrain has more of the same hills round the same middle.
Heightfield hills_generate(vec2s size, float relief, float hill_size, uint32_t seed, Jobs jobs);
