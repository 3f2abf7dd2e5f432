// The suite's measurements of one scene from one view.
#pragma once
#include "demo/cli/bench.h"
#include "demo/cli/suite_views.h"

typedef struct {
    FrameStats stats;
    Timings timings;
    float reach;           // metres to the last blade
    double tone_db, grain; // for `lod_off`, with blades as far as the reference's
    double flicker;
    int flicker_msaa; // samples that the flicker was measured with
} Measures;

typedef struct {
    Measures lod_on, lod_off;
    double popping;        // with levels of detail
    float reference_reach; // metres
    bool reference_whole;  // it dropped no tile and no blade
} ViewResult;

// Leaves the stage with other settings than `settings`.
bool suite_measure(Stage *stage, const Settings *settings, const SuiteView *view,
                   const Options *options, ViewResult *result, Error *error);
