#include "io/scene/land.h"

#include "io/pictures/image_file.h"
#include "io/scene/hills.h"
#include "io/scene/terrain_scale.h"
#include "io/settings/names.h"

#include <string.h>

bool ground_load(Settings *settings, Jobs jobs, Heightfield *ground, HeightmapFacts *facts,
                 Notes *notes, Error *error) {
    const TerrainSettings *terrain = &settings->terrain;
    if (!terrain->heightmap[0]) {
        *ground = hills_generate(terrain_size(terrain), terrain->height, terrain->hill_size,
                                 (uint32_t)settings->scene.seed, jobs);
        return true;
    }
    const HeightmapLayout layout = heightmap_layout(terrain);
    Heightmap map;
    if (!heightmap_load(terrain->heightmap, &layout, &map, notes, error)) return false;
    *facts = map.facts;
    terrain_fit(settings, facts, &(Notes){0});
    *ground = heightfield_create(map.samples, facts->width, facts->height, terrain_size(terrain),
                                 terrain->height);
    return terrain_check_height(terrain, facts, error);
}

static bool reads_alpha_of(const char *path, const Settings *settings) {
    const GrassSettings *grass = &settings->grass;
    return (grass->density_channel == CHANNEL_ALPHA && strcmp(grass->density_map, path) == 0) ||
           (grass->height_channel == CHANNEL_ALPHA && strcmp(grass->height_map, path) == 0) ||
           (settings->lightmap.channel == CHANNEL_ALPHA &&
            strcmp(settings->lightmap.file, path) == 0);
}

bool scene_mask_load(const Settings *settings, const char *path, const char *channel_key,
                     Image *mask, Notes *notes, Error *error) {
    const Channel *channel = setting_const_value(settings, setting_named(channel_key));
    const MaskSource source = {path, *channel, channel_key, reads_alpha_of(path, settings)};
    return !path[0] || mask_load(&source, mask, notes, error);
}

void cover_lay_over(Cover *cover, const TerrainSettings *terrain, const HeightmapFacts *facts) {
    cover->size = terrain_size(terrain);
    cover->heightmap_columns = facts->width;
    cover->heightmap_rows = facts->height;
}

// These two go on after a failure, so that all the bad files are reported together.
bool cover_load(const Settings *settings, const HeightmapFacts *facts, Cover *cover, Notes *notes,
                Error *error) {
    const GrassSettings *grass = &settings->grass;
    cover_lay_over(cover, &settings->terrain, facts);
    bool loaded = scene_mask_load(settings, grass->density_map, "grass.density_channel",
                                  &cover->density, notes, error);
    loaded &= scene_mask_load(settings, grass->height_map, "grass.height_channel", &cover->height,
                              notes, error);
    loaded &=
        !grass->color_map[0] || image_load(grass->color_map, FLOATS_TO_SRGB, &cover->colour, error);
    return loaded;
}

bool tuft_images_load(const Settings *settings, TuftImages *images, Error *error) {
    const TuftSettings *tuft = &settings->tuft;
    if (settings->grass.shape != SHAPE_TUFT) return true;
    bool loaded =
        !tuft->color_map[0] || image_load(tuft->color_map, FLOATS_TO_SRGB, &images->colour, error);
    loaded &= !tuft->alpha_map[0] ||
              image_load(tuft->alpha_map, FLOATS_AS_THEY_ARE, &images->alpha, error);
    loaded &= !tuft->normal_map[0] ||
              image_load(tuft->normal_map, FLOATS_AS_THEY_ARE, &images->normal, error);
    return loaded;
}

void tuft_images_destroy(TuftImages *images) {
    free(images->colour.pixels);
    free(images->alpha.pixels);
    free(images->normal.pixels);
    *images = (TuftImages){0};
}

vec2s cover_span(const Cover *cover, const Image *map) {
    if (!map->pixels || map->width != cover->heightmap_columns ||
        map->height != cover->heightmap_rows)
        return cover->size;
    return image_span_on_edges(map, cover->size);
}

vec2s cover_uv(const Cover *cover, const Image *map, vec2s xz) {
    return glms_vec2_adds(glms_vec2_div(xz, cover_span(cover, map)), 0.5f);
}

void cover_destroy(Cover *cover) {
    free(cover->density.pixels);
    free(cover->height.pixels);
    free(cover->colour.pixels);
    free(cover->lean.pixels);
    *cover = (Cover){0};
}
