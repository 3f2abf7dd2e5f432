// Times frames, finishing each one before the next begins.
#pragma once
#include "demo/world/stage.h"

typedef struct {
    Shot first;         // later frames follow 1/60 s apart
    bool moving_camera; // the later frames follow the scene's camera
    int warm_up, frames;
} BenchPlan;

// Medians, unless named otherwise.
typedef struct {
    int frames;
    double frame_ms, frame_ms_p99;
    double frame_cpu_ms; // of all threads, a software rasteriser's included
    double pass_ms[PASS_COUNT];
} Timings;

// Timing the passes slows a frame, so they are timed in a second run, after the whole frames.
bool bench_run(const Stage *stage, const BenchPlan *plan, Timings *timings, Error *error);
