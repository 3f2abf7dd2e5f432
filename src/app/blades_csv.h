// The file that --dump-blades writes.
#pragma once
#include "base/text.h"
#include "render/stats.h"

Text blades_csv(const DrawnBlade *blades, size_t count);
// Whether the file is one, untouched. A CSV file has no room for a stamp, so this goes by its form:
// every number has a set count of digits, trailing zeros included, as no person or spreadsheet
// would leave them.
bool is_blades_csv(const char *path);
