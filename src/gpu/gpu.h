// What the GL helpers share: the driver's limits, a count of memory, and the list of programs.
#pragma once
#include "base/error.h"
#include "base/heap.h"

#include <glad/gl.h>
#include <stdbool.h>
#include <stddef.h>

// No driver may ask for more than this, in bytes, of the offset at which a buffer is bound.
enum { GPU_ALIGNMENT = 256 };

typedef struct {
    int samples;
    int picture_side; // pixels: the least of the texture, renderbuffer and viewport limits

    size_t storage_block_bytes;
    size_t buffer_texels; // of a buffer texture
    unsigned groups;      // along one axis of a dispatch
} GpuLimits;

typedef struct Program Program;

typedef struct {
    GpuLimits limits;
    bool software;        // the driver rasterises on the CPU
    size_t bytes;         // held in buffers, textures and targets
    size_t bytes_checked; // at the last gpu_check_memory()
    Heap *heap;
    Program *programs;
    GLuint empty_array; // the core profile draws nothing without a vertex array
} Gpu;

// One value of glGetIntegerv().
GLint gpu_integer(GLenum name);

Gpu gpu_create(Heap *heap);
// Destroys the programs too.
void gpu_destroy(Gpu *gpu);

// Fails if the driver has run out of memory. Asking can stall, so it asks only after an allocation.
bool gpu_check_memory(Gpu *gpu, Error *error);

// Runs the compute program in use for at least `items` invocations, which find their number with
// item_index() from shaders/common/dispatch.glsl.
void gpu_dispatch(const Gpu *gpu, size_t items, unsigned group_size);
// Draws the one triangle of shaders/demo/fullscreen.vert.
void gpu_draw_fullscreen(const Gpu *gpu);
