#include "demo/render/sky.h"

SkyPass sky_create(Gpu *gpu) {
    return (SkyPass){program_declare(
        gpu, &(ProgramDesc){.vertex = "demo/sky.vert", .fragment = "demo/sky.frag"})};
}

// How many rows at the bottom of the picture are sure to be ground: those whose every ray comes
// down to the terrain's lowest level before it reaches the nearest edge.
static int rows_of_ground(const Frame *frame) {
    const Heightfield *ground = frame->ground;
    const Camera *camera = &frame->camera;
    const vec3s eye = camera->position;
    const float to_edge =
        glm_min(ground->size.x / 2 - fabsf(eye.x), ground->size.y / 2 - fabsf(eye.z));
    const float clearance = eye.y - heightfield_height(ground, eye.x, eye.z);
    if (frame->frozen || to_edge <= 0 || clearance < 8 * frame->near_plane) return 0;

    const CameraAxes axes = camera_axes(camera);
    const float half_height = tanf(camera->fov / 2),
                steep_enough = (ground->lowest - eye.y) / to_edge;
    const float half_width = half_height * (float)frame->width / (float)frame->height;
    int rows = 0;
    for (; rows < frame->height; rows++) {
        // A row's shallowest rays are at its two ends.
        const float up = half_height * (2 * (float)(rows + 2) / (float)frame->height - 1);
        const vec3s middle = glms_vec3_muladds(axes.up, up, axes.forward);
        if (middle.y > steep_enough * sqrtf(middle.x * middle.x + middle.z * middle.z +
                                            half_width * half_width))
            break;
    }
    return rows;
}

void sky_draw(const Gpu *gpu, const SkyPass *pass, const Frame *frame) {
    const int covered = rows_of_ground(frame);
    program_use(pass->program);
    glEnable(GL_SCISSOR_TEST);
    glScissor(0, covered, frame->width, frame->height - covered);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_FALSE);
    gpu_draw_fullscreen(gpu);
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LESS);
    glDisable(GL_SCISSOR_TEST);
}
