// Formats that people have their terrain in, and that Sward does not read.
#pragma once
#include "base/error.h"

// Fails with one line that names the format and says what to do, if the name ends as one of these.
bool check_not_foreign(const char *name, Error *error);
