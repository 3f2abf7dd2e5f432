// Draws the records that the compute passes wrote as textured tufts, in place of blades.
#pragma once
#include "gpu/texture.h"
#include "grass/passes/draw.h"

typedef struct {
    Program *near_programs[MODES], *far_programs[MODES];
    GLuint array; // 0 while the grass is blades
    Buffer vertices, near_indices, far_indices;
    Texture colour, normals;
} TuftDraw;

TuftDraw tuft_draw_create(Gpu *gpu);
void tuft_draw_upload(Gpu *gpu, TuftDraw *pass, const TuftMaps *maps);
// Frees the memory. It can be uploaded again.
void tuft_draw_destroy(Gpu *gpu, TuftDraw *pass);

ListMeshes tuft_draw_meshes(void);
void tuft_draw_list(const TuftDraw *pass, const DrawInputs *inputs, int list);
void tuft_draw(const TuftDraw *pass, const DrawInputs *inputs);
