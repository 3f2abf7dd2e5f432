// Seeded random terrains and cameras, for tests against brute force.
#pragma once
#include "support/test.h"

#include "base/random.h"
#include "grass/field/field.h"

// Hills of a random size and relief, with a density map that leaves about half of them bare.
Field random_field(Settings *settings, uint32_t *state);
// Over or a little beside the terrain, from just above the ground to high up, facing any way.
View random_view(const Heightfield *ground, uint32_t *state);
