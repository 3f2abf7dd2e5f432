#include "demo/cli/suite_measure.h"

#include "demo/cli/quality.h"
#include "demo/cli/suite_motion.h"
#include "demo/cli/suite_reference.h"
#include "io/files/memory.h"
#include "io/settings/names.h"
#include "io/settings/value.h"

enum { WARM_UP_FRAMES = 2 };

// Times the settings, and then changes them for the flicker. `picture` may be NULL.
static bool measure(Stage *stage, Settings *settings, const BenchPlan *plan, Measures *measures,
                    Image *picture, Error *error) {
    if (!stage_change(stage, settings, 0, error) ||
        !(picture ? stage_picture(stage, &plan->first, picture, error)
                  : renderer_draw(stage->renderer, stage->world, &plan->first, error)))
        return false;
    measures->stats = renderer_final_stats(stage->renderer);
    measures->reach = sward_reach(renderer_grass(stage->renderer)).blades;
    if (!bench_run(stage, plan, &measures->timings, error)) return false;

    settings->wind.strength = 0;
    settings->render.msaa = measures->flicker_msaa;
    return stage_change(stage, settings, 0, error) &&
           measure_flicker(stage, plan->first, &measures->flicker, error);
}

static void score(Measures *measures, const Image *picture, const Reference *reference) {
    measures->tone_db = quality_tone_score(picture, &reference->picture);
    measures->grain = quality_grain_score(picture, &reference->picture);
}

// The unthinned picture shows what score can be had at this size. It has all the reference's
// blades, or a short draw distance would lower both scores and so excuse itself.
static bool score_both(Stage *stage, const Settings *settings, Shot shot, const Image *thinned,
                       ViewResult *result, Error *error) {
    Reference reference = {0};
    Image unthinned = {0};
    bool ok = stage_change(stage, settings, 0, error) &&
              reference_draw_furthest(stage, shot, result->lod_on.reach, &reference, error);
    if (ok) {
        Settings *every_blade = allocate(1, sizeof *every_blade);
        *every_blade = stage->world->settings;
        every_blade->render.msaa = settings->render.msaa;
        ok = stage_change(stage, every_blade, 0, error) &&
             stage_picture(stage, &shot, &unthinned, error);
        free(every_blade);
    }
    if (ok) {
        score(&result->lod_on, thinned, &reference);
        score(&result->lod_off, &unthinned, &reference);
        result->reference_reach = reference.distance;
        result->reference_whole = reference.whole;
    }
    free(reference.picture.pixels);
    free(unthinned.pixels);
    return ok;
}

bool suite_measure(Stage *stage, const Settings *settings, const SuiteView *view,
                   const Options *options, ViewResult *result, Error *error) {
    const Shot scene = scene_shot(stage->world, options->time, options->width, options->height);
    const BenchPlan plan = {suite_view_shot(view, stage->world, scene), .warm_up = WARM_UP_FRAMES,
                            .frames = options->frames};
    Settings *changed = allocate(1, sizeof *changed);
    Image thinned = {0};

    // Flicker compares all that the renderer does about it with none of it.
    setting_reset(changed, setting_named("render.msaa"));
    int msaa = settings->render.msaa > 1 ? settings->render.msaa : changed->render.msaa;
    *result = (ViewResult){.lod_on.flicker_msaa = msaa, .lod_off.flicker_msaa = 1};

    *changed = *settings;
    bool ok = measure(stage, changed, &plan, &result->lod_on, &thinned, error);
    changed->cull.occlusion = false;
    ok = ok && stage_change(stage, changed, 0, error) &&
         measure_popping(stage, plan.first, &result->popping, error);
    *changed = *settings;
    changed->lod.enabled = false;
    ok = ok && measure(stage, changed, &plan, &result->lod_off, NULL, error) &&
         score_both(stage, settings, plan.first, &thinned, result, error);
    free(thinned.pixels);
    free(changed);
    return ok;
}
