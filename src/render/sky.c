#include "render/sky.h"

SkyPass sky_create(Gpu *gpu) {
    return (SkyPass){
        program_declare(gpu, &(ProgramDesc){.vertex = "sky.vert", .fragment = "sky.frag"})};
}

void sky_draw(const Gpu *gpu, const SkyPass *pass) {
    program_use(pass->program);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    gpu_draw_fullscreen(gpu);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
}
