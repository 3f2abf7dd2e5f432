// --record: numbered PNGs, or raw RGB24 on standard output.
#pragma once
#include "demo/cli/report.h"
#include "demo/outputs/stamp.h"
#include "demo/world/stage.h"

// `stamp` goes on each frame in a folder.
bool record_run(const Stage *stage, const Options *options, Stamp stamp, CapWarnings *warnings,
                Error *error);
