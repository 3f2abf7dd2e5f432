// Draws the selected chunks of ground, as instances of one grid.
#pragma once
#include "demo/world/terrain_chunks.h"
#include "gpu/buffer.h"
#include "gpu/program.h"

typedef struct {
    Program *programs[GROUND_KINDS];
    Buffer indices, chunks[GROUND_KINDS];
    GLuint array;
} TerrainPass;

TerrainPass terrain_create(Gpu *gpu);
void terrain_destroy(Gpu *gpu, TerrainPass *pass);
void terrain_draw(Gpu *gpu, TerrainPass *pass, const ChunkSelection *selection, unsigned features);
