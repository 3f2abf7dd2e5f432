// 8-bit pictures and masks in memory. The top row comes first, and rows have no padding.
#pragma once
#include <stdint.h>

typedef struct {
    int width, height, channels;
    uint8_t *pixels; // NULL for no image; release with free()
} Image;
