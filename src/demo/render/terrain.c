#include "demo/render/terrain.h"

#include "grass/shared/bindings.h"

enum { GRID_CELLS = CHUNK_GRID - 1, INDEX_COUNT = GRID_CELLS * GRID_CELLS * 6 };

TerrainPass terrain_create(Gpu *gpu) {
    static const unsigned UNLESS[GROUND_KINDS] = {
        [GROUND_VEILED] = FEATURES_THAT_UNVEIL, [GROUND_SLIVER] = FEATURES_TOO_FINE_FOR_SLIVERS};
    TerrainPass pass = {.indices = {.label = "chunk grid"}};
    for (int kind = 0; kind < GROUND_KINDS; kind++)
        pass.programs[kind] = program_declare(gpu, &(ProgramDesc){.vertex = "demo/terrain.vert",
                                                                  .fragment = "demo/terrain.frag",
                                                                  .variant = kind,
                                                                  .unless = UNLESS[kind]});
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
    glVertexAttribIFormat(0, 4, GL_INT, 0);
    glVertexBindingDivisor(0, 1);
    return pass;
}

void terrain_destroy(Gpu *gpu, TerrainPass *pass) {
    glDeleteVertexArrays(1, &pass->array);
    buffer_destroy(gpu, &pass->indices);
    for (int kind = 0; kind < GROUND_KINDS; kind++)
        buffer_destroy(gpu, &pass->chunks[kind]);
}

static void draw_chunks(Gpu *gpu, TerrainPass *pass, int kind, const ChunkList *list) {
    if (list->count == 0) return;
    buffer_write(gpu, &pass->chunks[kind], list->chunks, list->count * sizeof(Chunk));
    program_use(pass->programs[kind]);
    glBindVertexBuffer(0, pass->chunks[kind].id, 0, sizeof(Chunk));
    glDrawElementsInstanced(GL_TRIANGLES, INDEX_COUNT, GL_UNSIGNED_SHORT, NULL,
                            (GLsizei)list->count);
}

void terrain_draw(Gpu *gpu, TerrainPass *pass, const ChunkSelection *selection, unsigned features) {
    glBindVertexArray(pass->array);
    glEnable(GL_CULL_FACE);
    if (!(features & FEATURES_THAT_UNVEIL)) {
        glEnable(GL_CLIP_DISTANCE0);
        draw_chunks(gpu, pass, GROUND_VEILED, &selection->near);
    }
    draw_chunks(gpu, pass, GROUND_OPEN, &selection->near);
    glDisable(GL_CLIP_DISTANCE0);
    draw_chunks(gpu, pass, GROUND_FAR, &selection->far);
    draw_chunks(gpu, pass, features & FEATURES_TOO_FINE_FOR_SLIVERS ? GROUND_FAR : GROUND_SLIVER,
                &selection->slivers);
    glDisable(GL_CULL_FACE);
}
