// Something to draw into. Start from a zeroed Target.
#pragma once
#include "base/error.h"
#include "gpu/texture.h"

typedef struct {
    const char *label;
    int width, height;
    int samples;
    GLenum colour, depth; // formats; 0 for no such layer
    Filter colour_filter, depth_filter;
    bool repeat;
} TargetDesc;

typedef struct {
    TargetDesc desc;
    GLuint framebuffer;
    Texture colour, depth;
} Target;

// Does nothing if the target already has this size, sample count and these formats.
bool target_reserve(Gpu *gpu, Target *target, const TargetDesc *desc, Error *error);
// Binds it for drawing and reading, with a viewport over all of it.
void target_bind(const Target *target);
void target_destroy(Gpu *gpu, Target *target);
