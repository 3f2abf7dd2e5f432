#include "render/terrain.h"

#include "shared/bindings.h"

enum { GRID_CELLS = CHUNK_GRID - 1, INDEX_COUNT = GRID_CELLS * GRID_CELLS * 6 };

TerrainPass terrain_create(Gpu *gpu) {
    TerrainPass pass = {.indices = {.label = "chunk grid"},
                        .near = {.label = "near chunks"},
                        .far = {.label = "far chunks"}};
    for (int kind = 0; kind < GROUND_KINDS; kind++)
        pass.programs[kind] = program_declare(
            gpu, &(ProgramDesc){.vertex = "terrain.vert",
                                .fragment = "terrain.frag",
                                .variant = kind,
                                .unless = kind == GROUND_VEILED ? FEATURES_THAT_UNVEIL : 0});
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
    buffer_destroy(gpu, &pass->near);
    buffer_destroy(gpu, &pass->far);
}

static void draw_chunks(const TerrainPass *pass, int kind, const Buffer *chunks, size_t count) {
    if (count == 0) return;
    program_use(pass->programs[kind]);
    glBindVertexBuffer(0, chunks->id, 0, sizeof(Chunk));
    glDrawElementsInstanced(GL_TRIANGLES, INDEX_COUNT, GL_UNSIGNED_SHORT, NULL, (GLsizei)count);
}

void terrain_draw(Gpu *gpu, TerrainPass *pass, const ChunkSelection *selection, unsigned features) {
    const ChunkList *near = &selection->near, *far = &selection->far;
    buffer_write(gpu, &pass->near, near->chunks, near->count * sizeof(Chunk));
    buffer_write(gpu, &pass->far, far->chunks, far->count * sizeof(Chunk));
    glBindVertexArray(pass->array);
    glEnable(GL_CULL_FACE);
    if (!(features & FEATURES_THAT_UNVEIL)) {
        glEnable(GL_CLIP_DISTANCE0);
        draw_chunks(pass, GROUND_VEILED, &pass->near, near->count);
    }
    draw_chunks(pass, GROUND_OPEN, &pass->near, near->count);
    glDisable(GL_CLIP_DISTANCE0);
    draw_chunks(pass, GROUND_FAR, &pass->far, far->count);
    glDisable(GL_CULL_FACE);
}
