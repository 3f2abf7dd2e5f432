#include "demo/cli/suite_motion.h"

#include "demo/cli/quality.h"

static const float FLICKER_STEP_PIXELS = 0.1f;
enum { WALK_FRAMES = 16 };

// Looking straight down, a change of yaw would only spin the picture, so that view tilts instead.
static void turn(Shot *shot, float pixels) {
    Camera *camera = &shot->camera;
    float angle = pixels * 2 * tanf(camera->fov / 2) / (float)shot->height;
    if (fabsf(camera->pitch) < GLM_PI_4f)
        camera->yaw += angle / cosf(camera->pitch);
    else
        camera->pitch -= copysignf(angle, camera->pitch);
}

bool measure_flicker(const Stage *stage, Shot shot, double *flicker, Error *error) {
    Image frames[3] = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < COUNT_OF(frames); i++) {
        ok = stage_picture(stage, &shot, &frames[i], error);
        turn(&shot, FLICKER_STEP_PIXELS);
    }
    if (ok) *flicker = quality_flicker(&frames[0], &frames[1], &frames[2]);
    for (size_t i = 0; i < COUNT_OF(frames); i++)
        free(frames[i].pixels);
    return ok;
}

// Metres: a hundredth of the way to the ground at the foot of the picture. From eye level that
// is a walk at 60 frames a second.
static float walk_step(const Heightfield *ground, const Camera *camera) {
    const vec3s eye = camera->position;
    const float altitude = fmaxf(eye.y - heightfield_height(ground, eye.x, eye.z), 0.5f);
    const float dip = glm_clamp(camera->fov / 2 - camera->pitch, 0.05f, GLM_PI_2f);
    return altitude / sinf(dip) / 100;
}

bool measure_popping(const Stage *stage, Shot shot, double *popping, Error *error) {
    const float step = walk_step(&stage->world->land.ground, &shot.camera);
    Image frames[WALK_FRAMES] = {0};
    bool ok = true;
    for (int i = 0; ok && i < WALK_FRAMES; i++) {
        shot.detail_lag = step * (float)(WALK_FRAMES - 1 - i);
        ok = stage_picture(stage, &shot, &frames[i], error);
    }
    if (ok) *popping = quality_popping(frames, WALK_FRAMES);
    for (int i = 0; i < WALK_FRAMES; i++)
        free(frames[i].pixels);
    return ok;
}
