// The built-in soil and rock: repeating reliefs, as shaders/demo/shared/bare_ground.h lays them
// out.
#pragma once
#include "base/image.h"
#include "demo/shared/bare_ground.h"

// Release each layer's pixels with free().
void ground_reliefs_create(Image layers[RELIEF_LAYERS]);
