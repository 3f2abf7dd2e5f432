// Finds what is wrong with the outputs before anything is drawn.
#pragma once
#include "demo/cli/options.h"
#include "demo/outputs/stamp.h"
#include "io/scene/scene_file.h"

// Fails if an output cannot be written, or would replace another, a file that the scene reads, or
// without --overwrite any file that the same option did not write. Makes the folder of a recording.
// `recording` is its stamp, if there is one.
bool outputs_check(const Options *options, const LoadedScene *scene, Stamp recording, Error *error);
