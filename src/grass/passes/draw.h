// The indirect draws of the blades and heads that the compute passes wrote.
#pragma once
#include "gpu/append.h"
#include "grass/passes/shaders.h"

typedef struct {
    Program *programs[MODES][APPEND_LISTS];
    GLuint array;
    GLuint records; // the blade buffer, as a texture
    size_t texels;  // that the texture can reach at once
} GrassDraw;

// What a draw reads.
typedef struct {
    const Buffer *blades;
    const Append *append;
    const GrassShaders *shaders;
    int mode;
} DrawInputs;

GrassDraw grass_draw_create(Gpu *gpu);
void grass_draw_destroy(GrassDraw *pass);
ListMeshes grass_draw_meshes(void);
// Near lists first, so that the depth test rejects most of the far ones' pixels.
void grass_draw_blades(const GrassDraw *pass, const DrawInputs *inputs);
// One list that is drawn as instances. LIST_HEAD is only for fields with FEATURE_PLANTS.
void grass_draw_list(const GrassDraw *pass, const DrawInputs *inputs, int list);

// Binds a vertex array, and feeds it the records as shaders/grass/lib/blade.glsl reads them,
// through vertex buffer binding 0.
void bind_records(GLuint array, const DrawInputs *inputs);
// On for the lists whose outlines are cut in the fragment shader, if the output's alpha is
// coverage.
void use_alpha_to_coverage(const DrawInputs *inputs, bool on);
uint32_t count_triangles(const ListMeshes *meshes, const AppendCounts *counts);
