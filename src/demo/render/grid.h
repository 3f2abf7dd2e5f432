// A grid of vertices, drawn once for each of a list of instances. A vertex shader finds its place
// from gl_VertexID, row by row, and has its instance as four 32-bit numbers at location 0.
#pragma once
#include "gpu/buffer.h"

typedef struct {
    GLuint array;
    Buffer indices;
    int columns; // of vertices
} Grid;

// `columns` and `rows` count vertices. `type` is GL_INT or GL_FLOAT.
Grid grid_create(Gpu *gpu, int columns, int rows, GLenum type);
void grid_destroy(Gpu *gpu, Grid *grid);
// For the draws that follow. The instances pass through `buffer`.
void grid_bind(Gpu *gpu, const Grid *grid, Buffer *buffer, const void *instances, size_t count);
// Draws the cells between two rows of vertices, with the program in use.
void grid_draw(const Grid *grid, int first_row, int last_row, size_t count);
