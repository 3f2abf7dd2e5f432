// --record: numbered PNGs, or raw RGB24 on standard output.
#pragma once
#include "app/report.h"
#include "app/stage.h"
#include "app/stamp.h"

// `stamp` goes on each frame in a folder.
bool record_run(const Stage *stage, const Options *options, Stamp stamp, CapWarnings *warnings,
                Error *error);
