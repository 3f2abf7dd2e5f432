// 8-bit pictures and masks in memory. The top row comes first, and rows have no padding.
#pragma once
#include "base/memory.h"

#include <stdint.h>

typedef struct {
    int width, height, channels;
    uint8_t *pixels; // NULL for no image; release with free()
} Image;

// All zeros.
static inline Image image_create(int width, int height, int channels) {
    return (Image){width, height, channels,
                   allocate((size_t)width * (size_t)height, (size_t)channels)};
}

// Clamps to 0 and 1.
static inline uint8_t byte_from_unit(float value) {
    return (uint8_t)((value > 0 ? value < 1 ? value : 1 : 0) * 255 + 0.5f);
}

// Sets a pixel from one value a channel, each from 0 to 1.
static inline void image_put(Image *image, int x, int y, const float *values) {
    const size_t pixel = (size_t)y * (size_t)image->width + (size_t)x;
    for (int channel = 0; channel < image->channels; channel++)
        image->pixels[pixel * (size_t)image->channels + (size_t)channel] =
            byte_from_unit(values[channel]);
}
