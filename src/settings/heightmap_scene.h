// What the settings say about a heightmap, and the scene that a heightmap alone stands for.
#pragma once
#include "base/heightmap_file.h"
#include "settings/table.h"

HeightmapLayout heightmap_layout(const TerrainSettings *terrain);

// Sets terrain.heightmap, and a size and height that suit the map. Leaves alone the settings that
// are marked in `overridden`, by setting_ordinal().
bool heightmap_scene(const char *path, const bool *overridden, Settings *settings, Error *error);
