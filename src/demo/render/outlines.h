// The frozen cull as lines over the picture: its frustum, the quadtree's nodes where its walk
// ended, and the tiles that it kept.
#pragma once
#include "demo/render/frame.h"
#include "gpu/program.h"

typedef struct {
    uint8_t red, green, blue;
} Ink;

static const Ink FRUSTUM_INK = {255, 255, 255}, NODE_INK = {70, 150, 255};
static const Ink KEPT_INK = {255, 210, 40}, DROPPED_INK = {240, 60, 60};

typedef struct {
    Float3 place;
    Ink colour;
} OutlineVertex;

typedef struct {
    Program *program;
    GLuint array;
    Buffer buffer;
    OutlineVertex *vertices;
    size_t count, capacity;
} Outlines;

// `needs` is as in ProgramDesc.
Outlines outlines_create(Gpu *gpu, unsigned needs);
// Frees the memory. It can be used again.
void outlines_destroy(Gpu *gpu, Outlines *pass);

void outlines_draw(Gpu *gpu, Outlines *pass, const Frame *frame, const Sward *sward);
