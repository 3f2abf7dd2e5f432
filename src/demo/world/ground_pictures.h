// The pictures that a scene gives for its bare ground.
#pragma once
#include "io/files/memory.h"
#include "io/settings/settings.h"

// All are sRGB with four channels. Any may have no pixels.
typedef struct {
    Image colour; // of the whole terrain, multiplied by its alpha so that clear parts tint nothing
    Image soil, rock; // these tile
} GroundPictures;

// Fills in zeroed pictures, which are to be destroyed even after a failure.
bool ground_pictures_load(const TerrainSettings *terrain, GroundPictures *pictures, Error *error);
void ground_pictures_destroy(GroundPictures *pictures);
// The width and height in metres of the soil's picture, and then of the rock's.
vec4s ground_texture_sizes(const GroundPictures *pictures, const TerrainSettings *terrain);
