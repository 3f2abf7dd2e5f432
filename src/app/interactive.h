// The program in a window.
#pragma once
#include "app/options.h"
#include "base/error.h"

// Returns when the user quits.
bool interactive_run(const Options *options, Error *error);
