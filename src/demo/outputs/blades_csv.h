// The file that --dump-blades writes.
#pragma once
#include "demo/render/stats.h"
#include "io/files/text.h"

Text blades_csv(const DrawnBlade *blades, size_t count);
// Whether the file has the form of one, since a CSV file has no room for a stamp: every number has
// a set count of digits, trailing zeros included, as no person or spreadsheet would leave them.
// One whose rows were only sorted or filtered still passes.
bool is_blades_csv(const char *path);
