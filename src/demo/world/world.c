#include "demo/world/world.h"

#include "demo/world/pitch.h"
#include "io/pictures/image_file.h"
#include "io/scene/hills.h"
#include "io/scene/terrain_scale.h"
#include "io/settings/names.h"

#include <string.h>

static void announce(Progress progress, const char *stage) {
    if (progress.report) progress.report(progress.context, stage);
}

// Also fits the terrain's scale in the settings of `fresh`.
static bool load_ground(World *fresh, Error *error) {
    const TerrainSettings *terrain = &fresh->settings.terrain;
    if (!terrain->heightmap[0]) {
        fresh->field.ground =
            hills_generate(terrain_size(terrain), terrain->height, terrain->hill_size,
                           (uint32_t)fresh->settings.scene.seed);
        return true;
    }
    const HeightmapLayout layout = heightmap_layout(terrain);
    Heightmap map;
    if (!heightmap_load(terrain->heightmap, &layout, &map, &fresh->ground_notes, error))
        return false;
    fresh->heightmap = map.facts;
    world_fit(fresh, &fresh->settings);
    fresh->field.ground = heightfield_create(map.samples, map.facts.width, map.facts.height,
                                             terrain_size(terrain), terrain->height);
    return terrain_check_height(terrain, &map.facts, error);
}

static bool reads_alpha_of(const char *path, const Settings *settings) {
    const GrassSettings *grass = &settings->grass;
    return (grass->density_channel == CHANNEL_ALPHA && strcmp(grass->density_map, path) == 0) ||
           (grass->height_channel == CHANNEL_ALPHA && strcmp(grass->height_map, path) == 0) ||
           (settings->lightmap.channel == CHANNEL_ALPHA &&
            strcmp(settings->lightmap.file, path) == 0);
}

// No path gives no image.
static bool load_mask(const Settings *settings, const char *path, const char *channel_key,
                      Image *mask, Notes *notes, Error *error) {
    const Channel *channel = setting_const_value(settings, setting_named(channel_key));
    const MaskSource source = {path, *channel, channel_key, reads_alpha_of(path, settings)};
    return !path[0] || mask_load(&source, mask, notes, error);
}

static void lay_over_terrain(Cover *cover, const World *world) {
    cover->size = terrain_size(&world->settings.terrain);
    cover->heightmap_columns = world->heightmap.width;
    cover->heightmap_rows = world->heightmap.height;
}

static bool load_cover(World *fresh, Error *error) {
    const GrassSettings *grass = &fresh->settings.grass;
    Cover *cover = &fresh->field.cover;
    lay_over_terrain(cover, fresh);
    bool loaded = load_mask(&fresh->settings, grass->density_map, "grass.density_channel",
                            &cover->density, &fresh->cover_notes, error);
    loaded &= load_mask(&fresh->settings, grass->height_map, "grass.height_channel", &cover->height,
                        &fresh->cover_notes, error);
    loaded &=
        !grass->color_map[0] || image_load(grass->color_map, FLOATS_TO_SRGB, &cover->colour, error);
    if (loaded && fresh->settings.pitch.enabled) pitch_lay(cover, &fresh->settings);
    return loaded;
}

// Reads the files that the settings of `fresh` name. It goes on after a failure, so that all the
// bad files are reported together.
static bool load_files(World *fresh, Rebuild changed, Progress progress, Error *error) {
    const Settings *settings = &fresh->settings;
    bool loaded = actors_check(settings, error);
    if (changed & REBUILD_TERRAIN) {
        announce(progress, "Reading the terrain");
        fresh->heightmap = (HeightmapFacts){0};
        loaded &= load_ground(fresh, error);
    }
    if (changed & REBUILD_COVER) {
        announce(progress, "Reading the grass maps");
        loaded &= load_cover(fresh, error);
    }
    if (changed & REBUILD_TUFT) loaded &= tuft_maps_load(settings, &fresh->tuft, error);
    if (changed & REBUILD_LIGHTMAP)
        loaded &= load_mask(&fresh->settings, settings->lightmap.file, "lightmap.channel",
                            &fresh->lightmap, &fresh->lightmap_notes, error);
    return loaded;
}

#define SWAP(type, a, b) \
    do { \
        const type held = (a); \
        (a) = (b); \
        (b) = held; \
    } while (0)

// Leaves the old parts in `fresh`.
static void swap_in(World *world, World *fresh, Rebuild changed) {
    if (changed & REBUILD_TERRAIN) SWAP(Heightfield, world->field.ground, fresh->field.ground);
    if (changed & REBUILD_COVER) SWAP(Cover, world->field.cover, fresh->field.cover);
    if (changed & REBUILD_TUFT) SWAP(TuftMaps, world->tuft, fresh->tuft);
    if (changed & REBUILD_PROPS) SWAP(Mesh, world->props, fresh->props);
    if (changed & REBUILD_LIGHTMAP) SWAP(Image, world->lightmap, fresh->lightmap);
    if (changed & REBUILD_TERRAIN) world->ground_notes = fresh->ground_notes;
    if (changed & REBUILD_COVER) world->cover_notes = fresh->cover_notes;
    if (changed & REBUILD_LIGHTMAP) world->lightmap_notes = fresh->lightmap_notes;
    world->heightmap = fresh->heightmap;
    world->settings = fresh->settings;
}

static bool rebuild(World *world, const Settings *settings, Rebuild *changed, Progress progress,
                    Error *error) {
    if (*changed & REBUILD_TERRAIN) *changed |= REBUILD_PROPS | REBUILD_ACTORS;
    if (*changed & REBUILD_TERRAIN && settings->pitch.enabled) *changed |= REBUILD_COVER;
    if (*changed & REBUILD_PROPS) *changed |= REBUILD_LIGHTMAP;

    World *fresh = allocate(1, sizeof *fresh);
    fresh->settings = *settings;
    fresh->heightmap = world->heightmap;
    if (!(*changed & REBUILD_TERRAIN)) world_fit(world, &fresh->settings);
    const Heightfield *ground = &(*changed & REBUILD_TERRAIN ? fresh : world)->field.ground;
    const bool loaded =
        load_files(fresh, *changed, progress, error) &&
        (!(*changed & REBUILD_PROPS) || props_build(settings, ground, &fresh->props, error));
    if (loaded) swap_in(world, fresh, *changed);
    world_destroy(fresh);
    if (!loaded) return false;

    announce(progress, "Planting the grass");
    settings = &world->settings;
    if (!settings->pitch.enabled) lay_over_terrain(&world->field.cover, world);
    world->field.tuft_mean = world->tuft.mean;
    *changed = field_build(&world->field, settings, *changed);
    if (*changed & (REBUILD_TILES | REBUILD_PROPS))
        field_keep_clear(&world->field, settings, &world->props);
    if (*changed & REBUILD_ACTORS) actors_build(&world->actors, settings, &world->field.ground);
    return true;
}

World *world_create(const Settings *settings, Progress progress, Error *error) {
    World *world = allocate(1, sizeof *world);
    world->wind = wind_steady(&settings->wind);
    if (rebuild(world, settings, &(Rebuild){REBUILD_ALL}, progress, error)) return world;
    world_destroy(world);
    return NULL;
}

bool world_update(World *world, const Settings *settings, double time, Rebuild *rebuilt,
                  Progress progress, Error *error) {
    Settings fitted = *settings;
    world_fit(world, &fitted);
    Rebuild changed = *rebuilt | settings_changes(&world->settings, &fitted);
    if (planted_density(settings) != planted_density(&world->settings)) changed |= REBUILD_TILES;
    // A pitch's wear map is painted in the dry colour.
    if (settings->pitch.enabled &&
        !glms_vec3_eqv(settings->grass.dry_color, world->settings.grass.dry_color))
        changed |= REBUILD_COVER;
    if (!rebuild(world, settings, &changed, progress, error)) return false;
    if (changed & REBUILD_WIND) world->wind = wind_changed(&world->wind, &settings->wind, time);
    *rebuilt = changed;
    return true;
}

void world_destroy(World *world) {
    if (!world) return;
    field_destroy(&world->field);
    tuft_maps_destroy(&world->tuft);
    mesh_destroy(&world->props);
    free(world->lightmap.pixels);
    free(world);
}

void world_fit(const World *world, Settings *settings) {
    const char *path = settings->terrain.heightmap;
    if (path[0] && strcmp(path, world->settings.terrain.heightmap) == 0)
        terrain_fit(settings, &world->heightmap, &(Notes){0});
}

vec2s world_map_span(const World *world, const Image *map) {
    Cover whole = {0};
    lay_over_terrain(&whole, world);
    return cover_span(&whole, map);
}

Surroundings world_surroundings(const World *world) {
    return (Surroundings){&world->actors, &world->field.ground, world->settings.grass.height};
}
