#include "demo/render/grid.h"

#include "io/files/memory.h"

enum { INSTANCE_BYTES = 16 };

Grid grid_create(Gpu *gpu, int columns, int rows, GLenum type) {
    Grid grid = {.indices = {.label = "grid"}, .columns = columns};
    const int count = (columns - 1) * (rows - 1) * 6;
    // Each cell is split from its +X corner to its +Z corner, as the heightfield's are.
    const int corners[] = {0, columns, 1, 1, columns, columns + 1};
    uint16_t *indices = allocate((size_t)count, sizeof *indices);
    for (int i = 0; i < count; i++) {
        const int cell = i / 6;
        indices[i] =
            (uint16_t)(cell / (columns - 1) * columns + cell % (columns - 1) + corners[i % 6]);
    }
    buffer_write(gpu, &grid.indices, indices, (size_t)count * sizeof *indices);
    free(indices);

    glGenVertexArrays(1, &grid.array);
    glBindVertexArray(grid.array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, grid.indices.id);
    glEnableVertexAttribArray(0);
    if (type == GL_FLOAT)
        glVertexAttribFormat(0, 4, type, GL_FALSE, 0);
    else
        glVertexAttribIFormat(0, 4, type, 0);
    glVertexBindingDivisor(0, 1);
    return grid;
}

void grid_destroy(Gpu *gpu, Grid *grid) {
    glDeleteVertexArrays(1, &grid->array);
    buffer_destroy(gpu, &grid->indices);
}

void grid_bind(Gpu *gpu, const Grid *grid, Buffer *buffer, const void *instances, size_t count) {
    buffer_write(gpu, buffer, instances, count * INSTANCE_BYTES);
    glBindVertexArray(grid->array);
    glBindVertexBuffer(0, buffer->id, 0, INSTANCE_BYTES);
}

void grid_draw(const Grid *grid, int first_row, int last_row, size_t count) {
    const int in_a_row = (grid->columns - 1) * 6;
    const uintptr_t start = (uintptr_t)first_row * (uintptr_t)in_a_row * sizeof(uint16_t);
    glDrawElementsInstanced(GL_TRIANGLES, (last_row - first_row) * in_a_row, GL_UNSIGNED_SHORT,
                            (const void *)start, (GLsizei)count);
}
