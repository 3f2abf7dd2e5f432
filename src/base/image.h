// 8-bit pictures and masks in memory. The top row comes first, and rows have no padding.
#pragma once
#include "base/heap.h"

#include <cglm/struct.h>
#include <stdint.h>

typedef struct {
    int width, height, channels;
    uint8_t *pixels; // NULL for no image
} Image;

// All zeros. With no memory it has no pixels.
static inline Image image_take(Heap *heap, int width, int height, int channels) {
    return (Image){width, height, channels,
                   heap_take(heap, (size_t)width * (size_t)height, (size_t)channels)};
}

static inline uint8_t *image_texel(const Image *image, int x, int y) {
    return image->pixels + ((size_t)y * (size_t)image->width + (size_t)x) * (size_t)image->channels;
}

// Clamps to 0 and 1.
static inline uint8_t byte_from_unit(float value) {
    return (uint8_t)((value > 0 ? value < 1 ? value : 1 : 0) * 255 + 0.5f);
}

// Sets a pixel from one value a channel, each from 0 to 1.
static inline void image_put(const Image *image, int x, int y, const float *values) {
    uint8_t *texel = image_texel(image, x, y);
    for (int channel = 0; channel < image->channels; channel++)
        texel[channel] = byte_from_unit(values[channel]);
}

typedef struct {
    uint8_t low, high;
} TexelRange;

// Bounds what filtering can read from one channel between two corners, given from 0 to 1.
TexelRange image_range(const Image *image, int channel, vec2s from, vec2s to);
// The metres from one edge of a map's texels to the other, if the outer ones lie on the edges of
// ground of this size, and so hang half over them.
vec2s image_span_on_edges(const Image *image, vec2s size);
