#include "demo/cli/capture.h"

#include "demo/cli/report.h"
#include "demo/outputs/blades_csv.h"
#include "demo/outputs/frame_folder.h"
#include "demo/outputs/output_check.h"
#include "demo/outputs/outputs.h"
#include "demo/outputs/record.h"
#include "demo/platform/headless.h"

#include <stdlib.h>

enum { WARM_UP_FRAMES = 5 };

static bool write_blades(const Stage *stage, const char *name, Error *error) {
    size_t count;
    DrawnBlade *blades = renderer_read_blades(stage->renderer, &count);
    Text csv = blades_csv(blades, count);
    free(blades);
    return output_text(name, &csv, error);
}

// The screenshot, the blades and the counters all describe this one frame.
static bool capture_still(const Stage *stage, const Options *options, const Shot *shot,
                          FrameStats *stats, CapWarnings *warnings, Error *error) {
    Image picture;
    if (!stage_picture(stage, shot, &picture, error)) return false;
    *stats = renderer_final_stats(stage->renderer);
    warn_of_caps(stats, &stage->world->settings.grass, warnings);
    bool ok = (!options->screenshot || output_png(options->screenshot, &picture, error)) &&
              (!options->dump_blades || write_blades(stage, options->dump_blades, error));
    free(picture.pixels);
    return ok;
}

static bool write_stats(const Options *options, const FrameStats *stats, const Timings *timings,
                        Error *error) {
    Json json = {0};
    json_open(&json, NULL, '{');
    report_setup_json(&json, options);
    json_string(&json, "scene", options->scene);
    report_frame_json(&json, stats, timings);
    stamp_json(&json, STATS_STAMP);
    return output_text(options->stats, &json.text, error);
}

static bool capture_all(const Stage *stage, const Options *options, Stamp recording, Error *error) {
    Shot first = scene_shot(stage->world, options_frame_time(options, options->first_frame),
                            options->width, options->height);
    FrameStats stats = {0};
    CapWarnings warnings = {0};
    const bool needs_still =
        options->screenshot || options->dump_blades || options->stats || options->bench;
    if (needs_still && !capture_still(stage, options, &first, &stats, &warnings, error))
        return false;
    if (options->record && !record_run(stage, options, recording, &warnings, error)) return false;

    Timings timings;
    if (options->bench) {
        BenchPlan plan = {first, .moving_camera = true, WARM_UP_FRAMES, options->frames};
        if (!bench_run(stage, &plan, &timings, error)) return false;
        report_table(options_table_stream(options), options, &stats, &timings);
    }
    return !options->stats || write_stats(options, &stats, options->bench ? &timings : NULL, error);
}

bool capture_run(const Options *options, const LoadedScene *scene, Error *error) {
    // The world comes first, so that a bad map is reported as such on a machine with no driver.
    Stage stage = {.world = load_world(scene, error)};
    if (!stage.world) return false;
    print_notes(scene, stage.world);
    const Stamp recording = options_record_to_folder(options)
                                ? recording_stamp(options, &stage.world->settings)
                                : (Stamp){""};
    Headless *context = outputs_check(options, scene, recording, error)
                            ? headless_create((HeadlessDesc){.device = options->device}, error)
                            : NULL;
    bool ok = context && stage_add_renderer(&stage, options->shader_folder, error) &&
              capture_all(&stage, options, recording, error);
    stage_destroy(&stage);
    headless_destroy(context);
    return ok;
}
