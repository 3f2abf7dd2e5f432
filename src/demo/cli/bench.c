#include "demo/cli/bench.h"

#include "demo/platform/clock.h"
#include "io/files/memory.h"

#include <glad/gl.h>

enum { MAX_PASS_FRAMES = 30 }; // spread over the run; enough for a median
static const double FRAME_SECONDS = 1.0 / 60;

static int compare(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

// Sorts the samples.
static double median(double *samples, int count) {
    qsort(samples, (size_t)count, sizeof *samples, compare);
    return (samples[(count - 1) / 2] + samples[count / 2]) / 2;
}

static bool finish_frame(const Stage *stage, const BenchPlan *plan, int frame, bool time_passes,
                         Error *error) {
    Shot shot = plan->first;
    shot.time += frame * FRAME_SECONDS;
    if (plan->moving_camera) shot = scene_shot(stage->world, shot.time, shot.width, shot.height);
    shot.time_passes = time_passes;
    bool drawn = renderer_draw(stage->renderer, stage->world, &shot, error);
    glFinish();
    return drawn;
}

static bool time_frames(const Stage *stage, const BenchPlan *plan, Timings *timings, Error *error) {
    double *wall_ms = allocate((size_t)plan->frames, sizeof *wall_ms);
    double *cpu_ms = allocate((size_t)plan->frames, sizeof *cpu_ms);
    bool ok = true;
    for (int i = 0; ok && i < plan->frames; i++) {
        double wall = clock_seconds(), cpu = clock_cpu_seconds();
        ok = finish_frame(stage, plan, i, false, error);
        wall_ms[i] = (clock_seconds() - wall) * 1000;
        cpu_ms[i] = (clock_cpu_seconds() - cpu) * 1000;
    }
    timings->frames = plan->frames;
    timings->frame_cpu_ms = median(cpu_ms, plan->frames);
    timings->frame_ms = median(wall_ms, plan->frames);
    timings->frame_ms_p99 = wall_ms[(plan->frames * 99 + 99) / 100 - 1];
    free(wall_ms);
    free(cpu_ms);
    return ok;
}

static bool time_passes(const Stage *stage, const BenchPlan *plan, Timings *timings, Error *error) {
    double pass_ms[PASS_COUNT][MAX_PASS_FRAMES];
    int count = plan->frames < MAX_PASS_FRAMES ? plan->frames : MAX_PASS_FRAMES;
    for (int i = 0; i < count; i++) {
        if (!finish_frame(stage, plan, i * plan->frames / count, true, error)) return false;
        FrameStats stats = renderer_final_stats(stage->renderer);
        for (int pass = 0; pass < PASS_COUNT; pass++)
            pass_ms[pass][i] = stats.pass_ms[pass];
    }
    for (int pass = 0; pass < PASS_COUNT; pass++)
        timings->pass_ms[pass] = median(pass_ms[pass], count);
    return true;
}

bool bench_run(const Stage *stage, const BenchPlan *plan, Timings *timings, Error *error) {
    for (int i = 0; i < plan->warm_up; i++)
        if (!finish_frame(stage, plan, 0, false, error)) return false;
    return time_frames(stage, plan, timings, error) && time_passes(stage, plan, timings, error);
}
