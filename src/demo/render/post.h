// Bloom, grading and vignette, on the resolved and tone-mapped picture.
#pragma once
#include "gpu/program.h"
#include "gpu/target.h"
#include "io/settings/settings.h"

typedef struct {
    Program *gather, *blur, *finish, *finish_with_bloom;
    Target bloom, half_blurred;
    Target result;
} PostPass;

PostPass post_create(Gpu *gpu);
// Frees the memory. It can be used again.
void post_destroy(Gpu *gpu, PostPass *pass);

// Leaves `result` bound. Needs the depth test off.
bool post_draw(Gpu *gpu, PostPass *pass, const Texture *picture, const PostSettings *settings,
               Error *error);
