// Recovers smooth slopes from heights that were rounded to 8 bits.
#pragma once
#include <stdint.h>

// Returns heights from 0 to 1, each within half a step of its level. Release with free().
float *deterrace(const uint8_t *levels, int width, int height);
