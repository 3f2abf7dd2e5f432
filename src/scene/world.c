#include "scene/world.h"

#include "base/heightmap_file.h"
#include "scene/hills.h"
#include "scene/pitch.h"
#include "settings/heightmap_scene.h"

static void announce(Progress progress, const char *stage) {
    if (progress.report) progress.report(progress.context, stage);
}

static vec2s terrain_size(const TerrainSettings *terrain) {
    return (vec2s){
        {terrain->size, terrain->depth > 0 ? glm_max(terrain->depth, 1) : terrain->size}};
}

static bool load_ground(const Settings *settings, Heightfield *ground, Error *error) {
    const TerrainSettings *terrain = &settings->terrain;
    if (!terrain->heightmap[0]) {
        *ground = hills_generate(terrain_size(terrain), terrain->height, terrain->hill_size,
                                 (uint32_t)settings->scene.seed);
        return true;
    }
    const HeightmapLayout layout = heightmap_layout(terrain);
    Heightmap map;
    if (!heightmap_load(terrain->heightmap, &layout, &map, error)) return false;
    *ground = heightfield_create(map.samples, map.width, map.height, terrain_size(terrain),
                                 terrain->height);
    return true;
}

// No path gives no image.
static bool load_mask(const char *path, Channel channel, Image *mask, Error *error) {
    return !path[0] || image_load_channel(path, channel, mask, error);
}

static bool load_cover(const Settings *settings, Cover *cover, Error *error) {
    const GrassSettings *grass = &settings->grass;
    cover->size = terrain_size(&settings->terrain);
    bool loaded = load_mask(grass->density_map, grass->density_channel, &cover->density, error);
    loaded &= load_mask(grass->height_map, grass->height_channel, &cover->height, error);
    loaded &= !grass->color_map[0] || image_load(grass->color_map, &cover->colour, error);
    if (loaded && settings->pitch.enabled) pitch_lay(cover, settings);
    return loaded;
}

// Reads files into `fresh`. It goes on after a failure, so that all the bad files are reported
// together.
static bool load_files(World *fresh, const Settings *settings, Rebuild changed, Progress progress,
                       Error *error) {
    bool loaded = actors_check(settings, error);
    if (changed & REBUILD_TERRAIN) {
        announce(progress, "Reading the terrain");
        loaded &= load_ground(settings, &fresh->field.ground, error);
    }
    if (changed & REBUILD_COVER) {
        announce(progress, "Reading the grass maps");
        loaded &= load_cover(settings, &fresh->field.cover, error);
    }
    if (changed & REBUILD_TUFT) loaded &= tuft_maps_load(settings, &fresh->tuft, error);
    if (changed & REBUILD_LIGHTMAP)
        loaded &=
            load_mask(settings->lightmap.file, settings->lightmap.channel, &fresh->lightmap, error);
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
}

static bool rebuild(World *world, const Settings *settings, Rebuild *changed, Progress progress,
                    Error *error) {
    if (*changed & REBUILD_TERRAIN) *changed |= REBUILD_PROPS | REBUILD_ACTORS;
    if (*changed & REBUILD_TERRAIN && settings->pitch.enabled) *changed |= REBUILD_COVER;
    if (*changed & REBUILD_PROPS) *changed |= REBUILD_LIGHTMAP;

    World *fresh = allocate(1, sizeof *fresh);
    const Heightfield *ground = &(*changed & REBUILD_TERRAIN ? fresh : world)->field.ground;
    const bool loaded =
        load_files(fresh, settings, *changed, progress, error) &&
        (!(*changed & REBUILD_PROPS) || props_build(settings, ground, &fresh->props, error));
    if (loaded) swap_in(world, fresh, *changed);
    world_destroy(fresh);
    if (!loaded) return false;

    announce(progress, "Planting the grass");
    world->settings = *settings;
    if (!settings->pitch.enabled) world->field.cover.size = world->field.ground.size;
    world->field.tuft_mean = world->tuft.mean;
    *changed = field_build(&world->field, settings, *changed);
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
    Rebuild changed = *rebuilt | settings_changes(&world->settings, settings);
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

Surroundings world_surroundings(const World *world) {
    return (Surroundings){&world->actors, &world->field.ground, world->settings.grass.height};
}
