// Writing results. The name "-" is standard output; a file is written whole or not at all.
#pragma once
#include "base/error.h"
#include "io/files/memory.h"
#include "io/files/text.h"

bool output_bytes(const char *name, const void *data, size_t size, Error *error);
// Stamped as a screenshot.
bool output_png(const char *name, const Image *picture, Error *error);
// Releases the text.
bool output_text(const char *name, Text *text, Error *error);
// Fails if anything printed to standard output so far did not get there.
bool output_flush(Error *error);
