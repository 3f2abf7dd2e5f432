// The indirect draws of the blades and heads that the compute passes wrote.
#pragma once
#include "gpu/append.h"

typedef struct {
    Program *programs[APPEND_LISTS];
    GLuint array;
    GLuint records; // the blade buffer, as a texture
    size_t window;  // records that the texture can reach at once
} GrassDraw;

GrassDraw grass_draw_create(Gpu *gpu);
void grass_draw_destroy(GrassDraw *pass);

ListMeshes grass_draw_meshes(void);
// Near lists first, so that the depth test rejects most of the far ones' pixels.
void grass_draw_blades(const GrassDraw *pass, const Buffer *blades, const Append *append);
// Only for fields with FEATURE_PLANTS.
void grass_draw_heads(const GrassDraw *pass, const Buffer *blades, const Append *append);

// Sets up the first attributes of the bound vertex array as shaders/grass/lib/blade.glsl reads
// them, from the records at vertex buffer binding 0.
void blade_attributes(void);
uint32_t count_triangles(const ListMeshes *meshes, const AppendCounts *counts);
