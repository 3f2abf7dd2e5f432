// From the scene's linear light to the picture: bloom, and then one pass that tone-maps each
// sample, averages them, and grades. Averaging first would let a bright sample outshine the rest of
// its pixel, and leave a stepped edge wherever a blade crosses the sky.
#pragma once
#include "demo/render/shaders.h"
#include "demo/shared/post.h"
#include "gpu/target.h"
#include "io/settings/settings.h"

typedef struct {
    Program *blur;
    Program *gathers[SAMPLINGS], *resolves[SAMPLINGS][2]; // the second is with bloom
    Target bloom, half_blurred;
    Target result;
} PostPass;

typedef struct {
    const Texture *scene;
    float exposure;               // a factor
    const PostSettings *settings; // NULL for no effects
} PostInputs;

PostPass post_create(Gpu *gpu);
void post_destroy(Gpu *gpu, PostPass *pass);
// These two go in order, with the depth test off. The second leaves `result` bound.
bool post_bloom(Gpu *gpu, PostPass *pass, const PostInputs *inputs, Error *error);
bool post_resolve(Gpu *gpu, PostPass *pass, const PostInputs *inputs, Error *error);
