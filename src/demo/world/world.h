// Everything that is built from the settings on the CPU, and needs no OpenGL.
#pragma once
#include "demo/actors/player.h"
#include "demo/props/props.h"
#include "demo/world/ground_pictures.h"
#include "demo/world/terrain_chunks.h"
#include "io/scene/land.h"

typedef struct {
    Settings settings;        // in force, with the terrain's scale fitted to its heightmap
    HeightmapFacts heightmap; // if there is one
    double changed_at;        // the scene time of the last update
    Land land;
    TerrainChunks chunks;
    GroundPictures ground_pictures;
    TuftImages tuft;
    Actors actors;
    Mesh props;
    Image lightmap;                                  // the user's own, if there is one
    Notes ground_notes, cover_notes, lightmap_notes; // from reading their files: see world_notes.h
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

// Fits the terrain's scale in `settings` to the world's heightmap, if they name the same one.
void world_fit(const World *world, Settings *settings);
// Of a map of the whole terrain: see cover_span().
vec2s world_map_span(const World *world, const Image *map);
Surroundings world_surroundings(const World *world);
