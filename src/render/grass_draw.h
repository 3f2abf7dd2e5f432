// The indirect draws of the blades and heads that the compute passes wrote.
#pragma once
#include "render/append.h"

typedef struct {
    Program *programs[APPEND_LISTS];
    GLuint array;
} GrassDraw;

GrassDraw grass_draw_create(Gpu *gpu);
void grass_draw_destroy(GrassDraw *pass);

ListMeshes grass_draw_meshes(void);
// Near lists first, so that the depth test rejects most of the far ones' pixels.
void grass_draw_blades(const GrassDraw *pass, const Buffer *blades, const Append *append);
// Only for fields with FEATURE_PLANTS.
void grass_draw_heads(const GrassDraw *pass, const Buffer *blades, const Append *append);

// Sets up attributes 0 to 6 of the bound vertex array as shaders/lib/blade.glsl reads them, from
// Blade records at vertex buffer binding 0.
void blade_attributes(void);
uint32_t count_triangles(const ListMeshes *meshes, const AppendCounts *counts);
