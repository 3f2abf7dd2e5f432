// Fills what nothing else has covered with sky.
#pragma once
#include "gpu/program.h"
#include "render/frame.h"

typedef struct {
    Program *program;
} SkyPass;

SkyPass sky_create(Gpu *gpu);
void sky_draw(const Gpu *gpu, const SkyPass *pass, const Frame *frame);
