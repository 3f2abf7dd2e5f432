#include "demo/cli/suite.h"

#include "demo/cli/quality.h"
#include "demo/cli/report.h"
#include "demo/cli/status_line.h"
#include "demo/cli/suite_measure.h"
#include "demo/outputs/outputs.h"
#include "demo/outputs/stamp.h"
#include "demo/platform/headless.h"
#include "demo/platform/opengl.h"
#include "io/files/memory.h"
#include "io/scene/built_in.h"

static const char *const TEST_FIELDS[] = {"bench-hills", "bench-plain"};

// A frame's tone also passes within this of what it scores with no thinning.
static const double TONE_MARGIN_DB = 5;

typedef struct {
    const Options *options;
    FILE *out;
    Json json;
} Suite;

static double tone_needed(const ViewResult *result) {
    return fmin(TONE_TARGET_DB, result->lod_off.tone_db - TONE_MARGIN_DB);
}

// NaN if neither flickers.
static double flicker_ratio(const ViewResult *result) {
    return result->lod_on.flicker / result->lod_off.flicker;
}

static void print_row(FILE *out, const char *name, double on, double off, int decimals) {
    fprintf(out, "  %-18s%12.*f%12.*f", name, decimals, on, decimals, off);
}

static void print_line(FILE *out, const char *name, double on, double off, int decimals) {
    print_row(out, name, on, off, decimals);
    fputc('\n', out);
}

static void print_time(FILE *out, const char *name, double on, double off) {
    print_row(out, name, on, off, 3);
    fprintf(out, "  %.1fx\n", on > 0 ? off / on : 1);
}

static const char *verdict(bool missed) {
    return missed ? "MISSES" : "meets";
}

static const char *reference_fault(const ViewResult *result) {
    if (!result->reference_whole) return ", and dropped grass";
    return result->reference_reach < result->lod_on.reach ? ", short of the frame" : "";
}

// A measure that is NaN had nothing to judge, and misses no target.
static void print_quality(FILE *out, const ViewResult *result) {
    const Measures *on = &result->lod_on, *off = &result->lod_off;
    print_row(out, "reach m", on->reach, off->reach, 0);
    fprintf(out, "  the reference has %.0f%s\n", result->reference_reach, reference_fault(result));
    print_row(out, "tone dB", on->tone_db, off->tone_db, 1);
    fprintf(out, "  %s %.1f\n", verdict(on->tone_db < tone_needed(result)), tone_needed(result));
    print_row(out, "grain", on->grain, off->grain, 2);
    fprintf(out, "  %s %.2f\n", verdict(on->grain < GRAIN_TARGET), GRAIN_TARGET);
    print_row(out, "flicker", on->flicker, off->flicker, 2);
    fprintf(out, "  ratio %.2f %s %.2f, with %d and %d samples\n", flicker_ratio(result),
            verdict(flicker_ratio(result) > FLICKER_TARGET), FLICKER_TARGET, on->flicker_msaa,
            off->flicker_msaa);
    fprintf(out, "  %-18s%12.2f%12s  %s %.2f\n", "popping", result->popping, "",
            verdict(result->popping > POPPING_TARGET), POPPING_TARGET);
}

static void print_result(FILE *out, const char *title, const ViewResult *result) {
    const Measures *on = &result->lod_on, *off = &result->lod_off;
    fprintf(out, "\n%s\n  %-18s%12s%12s\n", title, "", "default", "lod off");
    for (int pass = 0; pass < PASS_COUNT; pass++)
        if (on->timings.pass_ms[pass] > 0 || off->timings.pass_ms[pass] > 0)
            print_line(out, pass_name(pass), on->timings.pass_ms[pass], off->timings.pass_ms[pass],
                       3);
    print_time(out, "frame_ms", on->timings.frame_ms, off->timings.frame_ms);
    print_time(out, "frame_cpu_ms", on->timings.frame_cpu_ms, off->timings.frame_cpu_ms);
    print_line(out, "blades_tested", on->stats.blades_tested, off->stats.blades_tested, 0);
    print_line(out, "blades_drawn", on->stats.blades_drawn, off->stats.blades_drawn, 0);
    print_line(out, "blades_dropped", (double)on->stats.blades_dropped,
               (double)off->stats.blades_dropped, 0);
    print_line(out, "tiles_dropped", on->stats.tiles_dropped, off->stats.tiles_dropped, 0);
    print_line(out, "gpu MiB", on->stats.gpu_bytes / 0x1p20, off->stats.gpu_bytes / 0x1p20, 1);
    print_line(out, "grass MiB", on->stats.grass_bytes / 0x1p20, off->stats.grass_bytes / 0x1p20,
               1);
    print_quality(out, result);
}

static void add_measures(Json *json, const char *key, const Measures *measures) {
    json_open(json, key, '{');
    report_frame_json(json, &measures->stats, &measures->timings);
    json_number(json, "reach", measures->reach, 1);
    json_number(json, "tone_db", measures->tone_db, 2);
    json_number(json, "grain", measures->grain, 3);
    json_number(json, "flicker", measures->flicker, 3);
    json_number(json, "flicker_msaa", measures->flicker_msaa, 0);
    json_close(json, '}');
}

static void add_result(Json *json, const char *scene, const char *view, const ViewResult *result) {
    json_open(json, NULL, '{');
    json_string(json, "scene", scene);
    json_string(json, "view", view);
    json_number(json, "reference_reach", result->reference_reach, 1);
    json_number(json, "tone_needed_db", result->reference_whole ? tone_needed(result) : NAN, 2);
    json_number(json, "grain_needed", result->reference_whole ? GRAIN_TARGET : NAN, 2);
    json_number(json, "flicker_ratio", flicker_ratio(result), 3);
    json_number(json, "flicker_ratio_allowed", FLICKER_TARGET, 3);
    json_number(json, "popping", result->popping, 3);
    json_number(json, "popping_allowed", POPPING_TARGET, 2);
    add_measures(json, "default", &result->lod_on);
    add_measures(json, "lod_off", &result->lod_off);
    json_close(json, '}');
}

// Each view gets a renderer of its own, because buffers that grew for the last one would count
// towards its memory.
static bool run_view(Suite *suite, const char *name, const LoadedScene *scene,
                     const SuiteView *view, bool with_notes, Error *error) {
    const Options *options = suite->options;
    Text title = {0};
    text_add(&title, "%s, %s view", name, view->name);
    Stage stage = {.world = load_world(scene, error)};
    if (stage.world && with_notes) print_notes(scene, stage.world);
    bool ok = stage.world && stage_add_renderer(&stage, options->shader_folder, error);

    StatusLine line = status_line_start();
    status_line_say(&line, title.data);
    ViewResult result;
    ok = ok && suite_measure(&stage, &scene->settings, view, options, &result, error);
    status_line_clear(&line);
    if (ok) {
        print_result(suite->out, title.data, &result);
        add_result(&suite->json, name, view->name, &result);
    }
    stage_destroy(&stage);
    free(title.data);
    return ok && output_flush(error);
}

static bool is_wanted(const SuiteView *view, const Options *options) {
    return !options->view || text_matches(options->view, view->name);
}

static bool run_scene(Suite *suite, const char *name, Error *error) {
    LoadedScene *scene = load_scene(name, suite->options, error);
    bool ok = scene != NULL;
    for (const SuiteView *view = SUITE_VIEWS; ok && view->name; view++)
        if (is_wanted(view, suite->options))
            ok = run_view(suite, name, scene, view, view == SUITE_VIEWS || suite->options->view,
                          error);
    free(scene);
    return ok;
}

static bool run_scenes(Suite *suite, Error *error) {
    if (suite->options->scene_given) return run_scene(suite, suite->options->scene, error);
    for (size_t i = 0; i < COUNT_OF(TEST_FIELDS); i++)
        if (!run_scene(suite, TEST_FIELDS[i], error)) return false;
    BuiltInScene scene;
    for (int i = 0; built_in_scene(i, &scene); i++)
        if (!run_scene(suite, scene.name, error)) return false;
    return true;
}

static bool check_view(const Options *options, Error *error) {
    for (const SuiteView *view = SUITE_VIEWS; view->name; view++)
        if (is_wanted(view, options)) return true;
    return fail(error, ERROR_INPUT, "sward: --view takes " SUITE_VIEW_NAMES ", not '%s'",
                options->view);
}

bool suite_run(const Options *options, Error *error) {
    if (!check_view(options, error)) return false;
    Headless *context = headless_create((HeadlessDesc){.device = options->device}, error);
    if (!context) return false;

    Suite suite = {.options = options, .out = options_table_stream(options)};
    fprintf(suite.out, "%dx%d on %s\nTimes are medians of %d frames, in ms.\n", options->width,
            options->height, opengl_renderer(), options->frames);
    json_open(&suite.json, NULL, '{');
    report_setup_json(&suite.json, options);
    json_open(&suite.json, "results", '[');
    bool ok = run_scenes(&suite, error);
    json_close(&suite.json, ']');
    stamp_json(&suite.json, STATS_STAMP);
    ok = ok && (!options->stats || output_text(options->stats, &suite.json.text, error));
    free(suite.json.text.data);
    headless_destroy(context);
    return ok;
}
