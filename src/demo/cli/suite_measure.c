#include "demo/cli/suite_measure.h"

#include "demo/cli/quality.h"
#include "io/files/memory.h"
#include "io/settings/names.h"
#include "io/settings/value.h"

enum { WARM_UP_FRAMES = 2 };
enum { REFERENCE_SCALE = 4, REFERENCE_PIXELS = 5120 * 2880 };
static const float FLICKER_STEP_PIXELS = 0.1f;

static Shot view_shot(const World *world, const SuiteView *view, const Options *options) {
    Shot shot = scene_shot(world, options->time, options->width, options->height);
    if (view->altitude == 0) return shot;
    vec3s *position = &shot.camera.position;
    position->y =
        heightfield_height(&world->land.ground, position->x, position->z) + view->altitude;
    shot.camera.pitch = glm_rad(view->pitch);
    return shot;
}

// Looking straight down, a change of yaw would only spin the picture, so that view tilts instead.
static void turn(Shot *shot, float pixels) {
    Camera *camera = &shot->camera;
    float angle = pixels * 2 * tanf(camera->fov / 2) / (float)shot->height;
    if (fabsf(camera->pitch) < GLM_PI_4f)
        camera->yaw += angle / cosf(camera->pitch);
    else
        camera->pitch -= copysignf(angle, camera->pitch);
}

static bool measure_flicker(const Stage *stage, Shot shot, double *flicker, Error *error) {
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

// Times the settings, and takes the picture for their tone score. Changes them for the flicker.
static bool measure(Stage *stage, Settings *settings, const BenchPlan *plan, Measures *measures,
                    Image *picture, Error *error) {
    if (!stage_change(stage, settings, 0, error) ||
        !stage_picture(stage, &plan->first, picture, error))
        return false;
    measures->stats = renderer_final_stats(stage->renderer);
    if (!bench_run(stage, plan, &measures->timings, error)) return false;

    settings->wind.strength = 0;
    settings->render.msaa = measures->flicker_msaa;
    return stage_change(stage, settings, 0, error) &&
           measure_flicker(stage, plan->first, &measures->flicker, error);
}

// Four times the size each way, or as near as fits in the pixels of 5120x2880.
static Shot reference_shot(Shot shot) {
    double fitting = fmin(sqrt((double)REFERENCE_PIXELS / shot.width / shot.height),
                          MAX_PICTURE_SIDE / fmax(shot.width, shot.height));
    double scale = fmax(1, fmin(REFERENCE_SCALE, fitting));
    shot.width = (int)lround(shot.width * scale);
    shot.height = (int)lround(shot.height * scale);
    return shot;
}

static bool draw_reference(Stage *stage, Settings *settings, Shot shot, Image *reference,
                           bool *whole, Error *error) {
    settings->lod.enabled = false;
    settings->cull.occlusion = false;
    settings->grass.max_tiles = MAX_TILES;
    settings->grass.max_blades = MAX_BLADES;
    shot = reference_shot(shot);
    if (!stage_change(stage, settings, 0, error) || !stage_picture(stage, &shot, reference, error))
        return false;
    FrameStats stats = renderer_final_stats(stage->renderer);
    *whole = !stats.tiles_dropped && !stats.blades_dropped;
    return true;
}

bool suite_measure(Stage *stage, const Settings *settings, const SuiteView *view,
                   const Options *options, ViewResult *result, Error *error) {
    BenchPlan plan = {view_shot(stage->world, view, options), .warm_up = WARM_UP_FRAMES,
                      .frames = options->frames};
    Settings *changed = allocate(1, sizeof *changed);
    Image lod_on = {0}, lod_off = {0}, reference = {0};

    // Flicker compares all that the renderer does about it with none of it.
    setting_reset(changed, setting_named("render.msaa"));
    int msaa = settings->render.msaa > 1 ? settings->render.msaa : changed->render.msaa;
    *result = (ViewResult){.lod_on.flicker_msaa = msaa, .lod_off.flicker_msaa = 1};

    *changed = *settings;
    bool ok = measure(stage, changed, &plan, &result->lod_on, &lod_on, error);
    *changed = *settings;
    changed->lod.enabled = false;
    ok = ok && measure(stage, changed, &plan, &result->lod_off, &lod_off, error);
    *changed = *settings;
    ok = ok &&
         draw_reference(stage, changed, plan.first, &reference, &result->reference_whole, error);
    if (ok) {
        result->lod_on.tone_db = quality_tone_score(&lod_on, &reference);
        result->lod_off.tone_db = quality_tone_score(&lod_off, &reference);
    }
    free(reference.pixels);
    free(lod_off.pixels);
    free(lod_on.pixels);
    free(changed);
    return ok;
}
