// Everything that is drawn from one scene with no window: screenshot, blades, recording, benchmark
// and stats.
#pragma once
#include "demo/cli/options.h"
#include "io/scene/scene_file.h"

bool capture_run(const Options *options, const LoadedScene *scene, Error *error);
