// Finds what is wrong with the outputs before the slow work starts.
#pragma once
#include "app/options.h"
#include "settings/scene_file.h"

// Fails if an output cannot be written, or would overwrite another or a file that the scene reads.
// Makes the folder of a recording.
bool outputs_check(const Options *options, const LoadedScene *scene, Error *error);
