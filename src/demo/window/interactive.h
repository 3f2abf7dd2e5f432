// The program in a window.
#pragma once
#include "base/error.h"
#include "demo/cli/options.h"

// Returns when the user quits.
bool interactive_run(const Options *options, Error *error);
