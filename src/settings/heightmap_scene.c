#include "settings/heightmap_scene.h"

#include "settings/names.h"
#include "settings/value.h"

#include <math.h>

HeightmapLayout heightmap_layout(const TerrainSettings *terrain) {
    static const int BITS[] = {[RAW_AUTO] = 0, [RAW_8] = 8, [RAW_16] = 16, [RAW_FLOAT] = 32};
    return (HeightmapLayout){.width = terrain->raw_width,
                             .height = terrain->raw_height,
                             .bits = BITS[terrain->raw_depth],
                             .big_endian = terrain->raw_byte_order == ORDER_BIG,
                             .flip_x = terrain->flip_x,
                             .flip_z = terrain->flip_z};
}

static void suggest(Settings *settings, const bool *overridden, const char *name, float value) {
    Setting setting;
    if (setting_find(name, &setting) && !overridden[setting_ordinal(setting)])
        *(float *)setting_value(settings, setting) = fminf(value, (float)setting.row->highest);
}

bool heightmap_scene(const char *path, const bool *overridden, Settings *settings, Error *error) {
    const float SHORTEST_SIDE = 256; // metres; larger maps get a metre a sample, as engines assume
    const float RELIEF = 0.1f;       // of the longer side: hills that grass can grow on

    Setting file;
    Error cause = {0};
    if (setting_find("terrain.heightmap", &file) && !overridden[setting_ordinal(file)] &&
        !setting_parse(settings, file, path, "", &cause))
        return fail(error, ERROR_INPUT, "%s: %s", path, cause.text);
    TerrainSettings *terrain = &settings->terrain;
    HeightmapLayout layout = heightmap_layout(terrain);
    Heightmap map;
    if (!heightmap_measure(path, &layout, &map, error)) return false;

    float across = (float)map.width - 1, down = (float)map.height - 1;
    float spacing = fmaxf(1, SHORTEST_SIDE / fmaxf(across, down));
    suggest(settings, overridden, "terrain.size", fmaxf(1, roundf(across * spacing)));
    if (map.width != map.height)
        suggest(settings, overridden, "terrain.depth", terrain->size * down / across);
    suggest(settings, overridden, "terrain.height",
            ceilf(RELIEF * fmaxf(terrain->size, terrain->depth)));
    return true;
}
