// Draws the selected chunks of ground, as instances of one grid.
#pragma once
#include "base/setting_row.h"
#include "demo/render/grid.h"
#include "demo/render/shaders.h"
#include "demo/world/terrain_chunks.h"
#include "gpu/texture.h"

typedef struct {
    Program *programs[GROUND_KINDS];
    Grid grid;
    Buffer chunks[GROUND_KINDS];
    ChunkSelection selection;
    Texture levels; // the selection's, for shaders/demo/lib/drawn_ground.glsl
} TerrainPass;

TerrainPass terrain_create(Gpu *gpu);
void terrain_destroy(Gpu *gpu, TerrainPass *pass);
void terrain_update(Gpu *gpu, TerrainPass *pass, const TerrainChunks *chunks, Rebuild rebuilt);
// Chooses the chunks, after the grass has been given its view, whose space starts at `origin`.
void terrain_select(TerrainPass *pass, const TerrainChunks *chunks, const View *view, Sward *sward,
                    vec3s origin, float shadow_distance);
void terrain_draw(Gpu *gpu, TerrainPass *pass, unsigned features);
