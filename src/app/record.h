// --record: numbered PNGs, or raw RGB24 on standard output.
#pragma once
#include "app/report.h"
#include "app/stage.h"

bool record_run(const Stage *stage, const Options *options, CapWarnings *warnings, Error *error);
