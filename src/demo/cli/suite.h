// --suite: speed and picture quality over scenes and views, as a table and as JSON.
#pragma once
#include "demo/cli/options.h"

bool suite_run(const Options *options, Error *error);
