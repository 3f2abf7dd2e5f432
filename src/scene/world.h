// Everything that is built from the settings on the CPU.
#pragma once
#include "base/error.h"
#include "scene/field.h"
#include "scene/player.h"
#include "scene/props.h"
#include "scene/tuft_maps.h"
#include "scene/wind.h"
#include "settings/settings.h"

typedef struct {
    Settings settings;
    Field field;
    TuftMaps tuft;
    Wind wind;
    Actors actors;
    Mesh props;
    Image lightmap; // the user's own, if there is one
} World;

// Told of each stage of a build before it starts. `report` may be NULL.
typedef struct {
    void (*report)(void *context, const char *stage);
    void *context;
} Progress;

// Loads every file that the settings name. Returns NULL on bad input.
World *world_create(const Settings *settings, Progress progress, Error *error);
// Moves to new settings at scene time `time`, building only what they change and what `*rebuilt`
// already names (for a map saved under the same path). On success `*rebuilt` holds all that was
// built, for renderer_update(). On failure the world is as it was.
bool world_update(World *world, const Settings *settings, double time, Rebuild *rebuilt,
                  Progress progress, Error *error);
void world_destroy(World *world);

Surroundings world_surroundings(const World *world);
