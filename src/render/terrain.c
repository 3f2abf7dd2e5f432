#include "render/terrain.h"

enum { GRID_CELLS = CHUNK_GRID - 1, INDEX_COUNT = GRID_CELLS * GRID_CELLS * 6 };

TerrainPass terrain_create(Gpu *gpu) {
    TerrainPass pass = {.program = program_declare(gpu, &(ProgramDesc){.vertex = "terrain.vert",
                                                                       .fragment = "terrain.frag"}),
                        .indices = {.label = "chunk grid"},
                        .chunks = {.label = "chunks"}};
    // Each cell is split from its +X corner to its +Z corner, as the heightfield's are.
    static const int CORNERS[] = {0, CHUNK_GRID, 1, 1, CHUNK_GRID, CHUNK_GRID + 1};
    uint16_t indices[INDEX_COUNT];
    for (int i = 0; i < INDEX_COUNT; i++) {
        const int cell = i / 6;
        indices[i] =
            (uint16_t)(cell / GRID_CELLS * CHUNK_GRID + cell % GRID_CELLS + CORNERS[i % 6]);
    }
    buffer_write(gpu, &pass.indices, indices, sizeof indices);

    glGenVertexArrays(1, &pass.array);
    glBindVertexArray(pass.array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, pass.indices.id);
    glEnableVertexAttribArray(0);
    glVertexAttribIFormat(0, 3, GL_INT, 0);
    glVertexBindingDivisor(0, 1);
    return pass;
}

void terrain_destroy(Gpu *gpu, TerrainPass *pass) {
    glDeleteVertexArrays(1, &pass->array);
    buffer_destroy(gpu, &pass->indices);
    buffer_destroy(gpu, &pass->chunks);
}

void terrain_draw(Gpu *gpu, TerrainPass *pass, const ChunkSelection *selection) {
    if (selection->count == 0) return;
    buffer_write(gpu, &pass->chunks, selection->chunks, selection->count * sizeof(Chunk));
    program_use(pass->program);
    glBindVertexArray(pass->array);
    glBindVertexBuffer(0, pass->chunks.id, 0, sizeof(Chunk));
    glEnable(GL_CULL_FACE);
    glDrawElementsInstanced(GL_TRIANGLES, INDEX_COUNT, GL_UNSIGNED_SHORT, NULL,
                            (GLsizei)selection->count);
    glDisable(GL_CULL_FACE);
}
