// Fills what nothing else has covered with sky.
#pragma once
#include "demo/render/frame.h"
#include "gpu/program.h"

typedef struct {
    Program *program;
} SkyPass;

SkyPass sky_create(Gpu *gpu);
void sky_draw(const Gpu *gpu, const SkyPass *pass, const Frame *frame);
