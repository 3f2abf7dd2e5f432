// A frame's counters and timings, as JSON and as a table.
#pragma once
#include "demo/cli/bench.h"
#include "demo/outputs/json.h"

// Both add members to the open object.
void report_setup_json(Json *json, const Options *options);
// `timings` may be NULL.
void report_frame_json(Json *json, const FrameStats *stats, const Timings *timings);

void report_table(FILE *out, const Options *options, const FrameStats *stats,
                  const Timings *timings);

typedef struct {
    bool tiles, blades;
} CapWarnings;

// Says on standard error that a cap is biting, unless `given` shows that it has been said.
void warn_of_caps(const FrameStats *stats, const GrassSettings *grass, CapWarnings *given);
