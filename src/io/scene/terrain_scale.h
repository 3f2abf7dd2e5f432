// Where the settings meet a heightmap: how to read it, and how large to make it.
#pragma once
#include "io/elevation/heightmap_file.h"
#include "io/settings/table.h"

HeightmapLayout heightmap_layout(const TerrainSettings *terrain);
// Metres along X and Z.
vec2s terrain_size(const TerrainSettings *terrain);

// Sets those of terrain.size, depth and height that the user has not chosen, as far as the map
// gives a reason to, and notes what was assumed. Doing it again changes nothing.
void terrain_fit(Settings *settings, const HeightmapFacts *map, Notes *notes);
// Refuses ground that would lie absurdly high or low.
bool terrain_check_height(const TerrainSettings *terrain, const HeightmapFacts *map, Error *error);
