// Draws the selected chunks of ground, as instances of one grid.
#pragma once
#include "gpu/buffer.h"
#include "gpu/program.h"
#include "scene/terrain_chunks.h"

typedef struct {
    Program *programs[GROUND_KINDS];
    Buffer indices, chunks[GROUND_KINDS];
    GLuint array;
} TerrainPass;

TerrainPass terrain_create(Gpu *gpu);
void terrain_destroy(Gpu *gpu, TerrainPass *pass);
void terrain_draw(Gpu *gpu, TerrainPass *pass, const ChunkSelection *selection, unsigned features);
