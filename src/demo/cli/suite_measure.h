// The suite's measurements of one scene from one view.
#pragma once
#include "demo/cli/bench.h"

typedef struct {
    const char *name;
    float altitude; // metres above the ground under the scene's camera; 0 is that camera itself
    float pitch;    // degrees above the horizon
} SuiteView;

typedef struct {
    FrameStats stats;
    Timings timings;
    double tone_db;
    double flicker;
    int flicker_msaa; // samples that the flicker was measured with
} Measures;

typedef struct {
    Measures lod_on, lod_off;
    bool reference_whole; // the tone reference dropped no tile and no blade
} ViewResult;

// Leaves the stage with other settings than `settings`.
bool suite_measure(Stage *stage, const Settings *settings, const SuiteView *view,
                   const Options *options, ViewResult *result, Error *error);
