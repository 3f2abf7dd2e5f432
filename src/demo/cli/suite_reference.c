#include "demo/cli/suite_reference.h"

#include "demo/cli/quality.h"
#include "io/settings/names.h"

enum { REFERENCE_SCALE = 4, REFERENCE_PIXELS = 5120 * 2880 };
// A trial counts the blades of a field with one in this many, in a picture this many lines tall.
enum { TRIAL_SPARSENESS = 64, TRIAL_LINES = 36 };
static const double TRIAL_ROOM = 0.95; // of MAX_BLADES, for what that count is out by
enum { REFINEMENTS = 4 };              // of a factor of two, which gives the distance within 5%
static const float RETREAT = 0.8f;     // of the distance, if grass is dropped after all

// Four times the size each way, or as near as fits in the pixels of 5120x2880.
static double reference_scale(const Shot *shot) {
    const double fitting = fmin(sqrt((double)REFERENCE_PIXELS / shot->width / shot->height),
                                MAX_PICTURE_SIDE / fmax(shot->width, shot->height));
    return fmax(1, fmin(REFERENCE_SCALE, fitting));
}

static Shot scaled(Shot shot, double scale) {
    shot.width = (int)fmax(round(shot.width * scale), 1);
    shot.height = (int)fmax(round(shot.height * scale), 1);
    return shot;
}

static bool use_every_blade(Stage *stage, const Shot *shot, float distance, Error *error) {
    Settings *settings = allocate(1, sizeof *settings);
    *settings = stage->world->settings;
    settings->lod.enabled = false;
    settings->cull.occlusion = false;
    settings->grass.distance = distance;
    settings->grass.max_tiles = MAX_TILES;
    settings->grass.max_blades = MAX_BLADES;
    if (reference_scale(shot) == REFERENCE_SCALE) settings->render.msaa = 1;
    const bool ok = stage_change(stage, settings, 0, error);
    free(settings);
    return ok;
}

static bool is_whole(FrameStats stats) {
    return !stats.tiles_dropped && !stats.blades_dropped;
}

bool reference_draw(Stage *stage, Shot shot, float distance, Reference *reference, Error *error) {
    const Shot large = scaled(shot, reference_scale(&shot));
    Image picture = {0};
    if (!use_every_blade(stage, &shot, distance, error) ||
        !stage_picture(stage, &large, &picture, error))
        return false;
    *reference = (Reference){quality_shrink(&picture, shot.width, shot.height), distance,
                             is_whole(renderer_final_stats(stage->renderer))};
    free(picture.pixels);
    return true;
}

// Whether a reference would hold every blade within `distance`. False on failure too.
static bool is_likely_to_fit(Stage *stage, const Shot *shot, float distance, Error *error) {
    Shot trial = scaled(*shot, fmin((double)TRIAL_LINES / shot->height, 1));
    trial.density_cut = 1 - 1.0f / TRIAL_SPARSENESS;
    if (error->kind != ERROR_NONE || !use_every_blade(stage, shot, distance, error) ||
        !renderer_draw(stage->renderer, stage->world, &trial, error))
        return false;
    const FrameStats stats = renderer_final_stats(stage->renderer);
    return is_whole(stats) &&
           (double)stats.blades_drawn * TRIAL_SPARSENESS < TRIAL_ROOM * MAX_BLADES;
}

static float furthest_to_fit(Stage *stage, const Shot *shot, float likely, Range range,
                             Error *error) {
    float distance = glm_clamp(likely, range.low, range.high);
    while (distance > range.low && !is_likely_to_fit(stage, shot, distance, error))
        distance = fmaxf(distance / 2, range.low);
    // Doubles for as long as that fits, and then takes ever shorter steps.
    float factor = 2;
    for (int refined = 0; refined <= REFINEMENTS && distance < range.high;) {
        const float further = fminf(distance * factor, range.high);
        const bool fits = is_likely_to_fit(stage, shot, further, error);
        if (fits) distance = further;
        if (fits && refined == 0) continue;
        factor = sqrtf(factor);
        refined++;
    }
    return distance;
}

bool reference_draw_furthest(Stage *stage, Shot shot, float likely, Reference *reference,
                             Error *error) {
    const SettingRow *row = setting_named("grass.distance").row;
    const Range range = {(float)row->lowest, (float)row->highest};
    float distance = furthest_to_fit(stage, &shot, likely, range, error);
    while (error->kind == ERROR_NONE) {
        Reference drawn = {0};
        if (!reference_draw(stage, shot, distance, &drawn, error)) return false;
        if (drawn.whole || distance <= range.low) {
            *reference = drawn;
            return true;
        }
        free(drawn.picture.pixels);
        distance = fmaxf(RETREAT * distance, range.low);
    }
    return false;
}
