#include "demo/cli/report.h"

#include "demo/platform/opengl.h"

// X(member of FrameStats, which is also its name in reports)
#define COUNTERS(X) \
    X(tiles_visible) \
    X(tiles_drawn) \
    X(tiles_dropped) \
    X(tiles_hidden) \
    X(blades_tested) \
    X(blades_drawn) \
    X(blades_dropped) \
    X(triangles) \
    X(particles_drawn) \
    X(gpu_bytes) \
    X(grass_bytes)

void report_setup_json(Json *json, const Options *options) {
    json_string(json, "renderer", opengl_renderer());
    json_number(json, "width", options->width, 0);
    json_number(json, "height", options->height, 0);
}

void report_frame_json(Json *json, const FrameStats *stats, const Timings *timings) {
#define ADD_COUNTER(name) json_number(json, #name, (double)stats->name, 0);
    COUNTERS(ADD_COUNTER)
    if (!timings) return;

    json_number(json, "frames", timings->frames, 0);
    json_number(json, "frame_ms", timings->frame_ms, 4);
    json_number(json, "frame_cpu_ms", timings->frame_cpu_ms, 4);
    json_number(json, "frame_ms_p99", timings->frame_ms_p99, 4);
    json_open(json, "passes_ms", '{');
    for (int pass = 0; pass < PASS_COUNT; pass++)
        json_number(json, pass_name(pass), timings->pass_ms[pass], 4);
    json_close(json, '}');
}

static void print_time(FILE *out, const char *name, double ms) {
    fprintf(out, "%-18s%12.3f\n", name, ms);
}

void report_table(FILE *out, const Options *options, const FrameStats *stats,
                  const Timings *timings) {
    fprintf(out, "%s at %dx%d, %d frames, on %s\n\n%-18s%12s\n", options->scene, options->width,
            options->height, timings->frames, opengl_renderer(), "pass", "median ms");
    for (int pass = 0; pass < PASS_COUNT; pass++)
        if (timings->pass_ms[pass] > 0) print_time(out, pass_name(pass), timings->pass_ms[pass]);
    fputc('\n', out);
    print_time(out, "frame_ms", timings->frame_ms);
    print_time(out, "frame_cpu_ms", timings->frame_cpu_ms);
    print_time(out, "frame_ms_p99", timings->frame_ms_p99);
    fputc('\n', out);
#define PRINT_COUNTER(name) fprintf(out, "%-18s%12.0f\n", #name, (double)stats->name);
    COUNTERS(PRINT_COUNTER)
}

static void warn_once(uint64_t dropped, const char *what, bool can_raise, bool *given) {
    if (dropped == 0 || *given) return;
    fprintf(stderr, "sward: %.0f far %s were dropped; ", (double)dropped, what);
    if (can_raise)
        fprintf(stderr, "raise grass.max_%s to draw them\n", what);
    else
        fputs(
            "that is more than a frame can hold, so lower grass.distance or grass.density, or set "
            "lod.enabled = true\n",
            stderr);
    *given = true;
}

void warn_of_caps(const FrameStats *stats, const GrassSettings *grass, CapWarnings *given) {
    warn_once(stats->tiles_dropped, "tiles", grass->max_tiles < MAX_TILES, &given->tiles);
    warn_once(stats->blades_dropped, "blades", grass->max_blades < MAX_BLADES, &given->blades);
}
