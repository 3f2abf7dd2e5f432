// Lets a compute shader append to up to four lists, and draw them, with nothing read back.
//
// An atomic counter would do it in one pass, but in an order that changes from run to run. That
// loses front-to-back drawing, makes ties in depth flicker, and has a full buffer drop different
// items each frame. So it takes three:
//
//   1. The caller's cull shader writes a mask for each batch of 32 candidates.
//   2. append_scan() counts the bits, gives each batch its slots, and writes the draw commands.
//   3. The caller's build shader fills each slot: see shaders/common/append.glsl.
#pragma once
#include "common/append.h"
#include "gpu/late_read.h"
#include "gpu/program.h"

// What each item of a list is drawn as.
typedef struct {
    uint32_t vertices[APPEND_LISTS];
    uint32_t draws[APPEND_LISTS]; // DRAW_INSTANCED and so on
} ListMeshes;

typedef struct {
    uint32_t items[APPEND_LISTS];
    uint32_t total;   // the lists lie end to end from slot 0
    uint32_t dropped; // for want of room
} AppendCounts;

typedef struct {
    Program *scan;
    Buffer masks, slots, commands;
    LateRead late_read;
    uint32_t recent[COMMANDS_WORDS];
    bool software, sliced; // see draw_in_slices()
} Append;

// `needs` is as in ProgramDesc.
Append append_create(Gpu *gpu, unsigned needs);
// Frees the memory. It can be used again.
void append_destroy(Gpu *gpu, Append *append);

// Makes room and binds the buffers, for step 1.
void append_begin(Gpu *gpu, Append *append, size_t batches);
void append_scan(Append *append, size_t batches, size_t capacity, const ListMeshes *meshes);
// In place of all three steps, for lists that the caller has filled: `counts` items, end to end.
void append_set_lists(Gpu *gpu, Append *append, const uint32_t counts[APPEND_LISTS],
                      const ListMeshes *meshes);
// Runs the program in use once for each filled slot, for step 3. It may be run once for each of
// several spans of the batches.
void append_build(const Append *append);
// Draws a list with the program and vertex array in use. Instanced attributes start at its slots.
void append_draw(const Append *append, int list, GLenum primitive, bool indexed);

// Of the last frame if `wait`; otherwise of a recent one.
AppendCounts append_counts(Gpu *gpu, Append *append, bool wait);
