#include "settings/heightmap_scene.h"

#include "base/path.h"
#include "base/text.h"
#include "settings/names.h"
#include "settings/value.h"

#include <math.h>
#include <stdlib.h>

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

// 1, unless the file holds floats that are plainly in metres or the like.
static bool measure_span(const char *path, const HeightmapLayout *layout, float *span,
                         Error *error) {
    *span = 1;
    if (layout->bits != 32 && !text_matches(path_extension(path), ".r32")) return true;
    Heightmap map;
    if (!heightmap_load(path, layout, &map, error)) return false;
    float low = 0, high = 0;
    for (int i = 0; i < map.width * map.height; i++) {
        low = glm_min(low, map.samples[i]);
        high = glm_max(high, map.samples[i]);
    }
    if (high - low > 2) *span = high - low;
    free(map.samples);
    return true;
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
    float span;
    if (!heightmap_measure(path, &layout, &map, error) ||
        !measure_span(path, &layout, &span, error))
        return false;

    float across = (float)map.width - 1, down = (float)map.height - 1;
    float spacing = fmaxf(1, SHORTEST_SIDE / fmaxf(across, down));
    suggest(settings, overridden, "terrain.size", fmaxf(1, roundf(across * spacing)));
    if (map.width != map.height)
        suggest(settings, overridden, "terrain.depth", terrain->size * down / across);
    suggest(settings, overridden, "terrain.height",
            ceilf(RELIEF * fmaxf(terrain->size, terrain->depth)) / span);
    return true;
}
