#include "demo/world/world.h"

#include "demo/platform/threads.h"
#include "demo/world/pitch.h"
#include "io/scene/terrain_scale.h"

#include <string.h>

static void announce(Progress progress, const char *stage) {
    if (progress.report) progress.report(progress.context, stage);
}

static bool load_cover(World *fresh, Error *error) {
    if (!cover_load(&fresh->settings, &fresh->heightmap, &fresh->land.cover, &fresh->cover_notes,
                    error))
        return false;
    if (fresh->settings.pitch.enabled) pitch_lay(&fresh->land.cover, &fresh->settings);
    return true;
}

// Reads the files that the settings of `fresh` name. It goes on after a failure, so that all the
// bad files are reported together.
static bool load_files(World *fresh, Rebuild changed, Progress progress, Error *error) {
    const Settings *settings = &fresh->settings;
    bool loaded = actors_check(settings, error);
    if (changed & REBUILD_TERRAIN) {
        announce(progress, "Reading the terrain");
        fresh->heightmap = (HeightmapFacts){0};
        loaded &= ground_load(&fresh->settings, all_cores(), &fresh->land.ground, &fresh->heightmap,
                              &fresh->ground_notes, error);
    }
    if (changed & REBUILD_COVER) {
        announce(progress, "Reading the grass maps");
        loaded &= load_cover(fresh, error);
    }
    if (changed & REBUILD_SOIL)
        loaded &= ground_pictures_load(&settings->terrain, &fresh->ground_pictures, error);
    if (changed & REBUILD_TUFT) loaded &= tuft_images_load(settings, &fresh->tuft, error);
    if (changed & REBUILD_LIGHTMAP)
        loaded &= scene_mask_load(&fresh->settings, settings->lightmap.file, "lightmap.channel",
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
    if (changed & REBUILD_TERRAIN) SWAP(Heightfield, world->land.ground, fresh->land.ground);
    if (changed & REBUILD_COVER) SWAP(Cover, world->land.cover, fresh->land.cover);
    if (changed & REBUILD_SOIL)
        SWAP(GroundPictures, world->ground_pictures, fresh->ground_pictures);
    if (changed & REBUILD_TUFT) SWAP(TuftImages, world->tuft, fresh->tuft);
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
    const Heightfield *ground = &(*changed & REBUILD_TERRAIN ? fresh : world)->land.ground;
    const bool loaded =
        load_files(fresh, *changed, progress, error) &&
        (!(*changed & REBUILD_PROPS) || props_build(settings, ground, &fresh->props, error));
    if (loaded) swap_in(world, fresh, *changed);
    world_destroy(fresh);
    if (!loaded) return false;

    announce(progress, "Planting the grass");
    settings = &world->settings;
    if (!settings->pitch.enabled)
        cover_lay_over(&world->land.cover, &settings->terrain, &world->heightmap);
    if (*changed & REBUILD_TERRAIN) {
        terrain_chunks_destroy(&world->chunks);
        world->chunks = terrain_chunks_create(&world->land.ground);
    }
    if (*changed & REBUILD_ACTORS) actors_build(&world->actors, settings, &world->land.ground);
    return true;
}

World *world_create(const Settings *settings, Progress progress, Error *error) {
    World *world = allocate(1, sizeof *world);
    if (rebuild(world, settings, &(Rebuild){REBUILD_ALL}, progress, error)) return world;
    world_destroy(world);
    return NULL;
}

bool world_update(World *world, const Settings *settings, double time, Rebuild *rebuilt,
                  Progress progress, Error *error) {
    Settings fitted = *settings;
    world_fit(world, &fitted);
    Rebuild changed = *rebuilt | settings_changes(&world->settings, &fitted);
    // A pitch's wear map is painted in the dry colour.
    if (settings->pitch.enabled &&
        !glms_vec3_eqv(settings->grass.dry_color, world->settings.grass.dry_color))
        changed |= REBUILD_COVER;
    if (!rebuild(world, settings, &changed, progress, error)) return false;
    world->changed_at = time;
    *rebuilt = changed;
    return true;
}

void world_destroy(World *world) {
    if (!world) return;
    heightfield_destroy(&world->land.ground);
    cover_destroy(&world->land.cover);
    terrain_chunks_destroy(&world->chunks);
    ground_pictures_destroy(&world->ground_pictures);
    tuft_images_destroy(&world->tuft);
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
    cover_lay_over(&whole, &world->settings.terrain, &world->heightmap);
    return cover_span(&whole, map);
}

Surroundings world_surroundings(const World *world) {
    return (Surroundings){&world->actors, &world->land.ground, world->settings.grass.height};
}
