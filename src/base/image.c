#include "base/image.h"

static int texel_at(float share, int texels, float shift) {
    return (int)glm_clamp(share * (float)texels + shift, 0, (float)(texels - 1));
}

TexelRange image_range(const Image *image, int channel, vec2s from, vec2s to) {
    const int first_x = texel_at(from.x, image->width, -0.5f);
    const int last_x = texel_at(to.x, image->width, 0.5f);
    const int last_y = texel_at(to.y, image->height, 0.5f);
    TexelRange range = {UINT8_MAX, 0};
    for (int y = texel_at(from.y, image->height, -0.5f); y <= last_y; y++)
        for (int x = first_x; x <= last_x; x++) {
            const uint8_t value = image_texel(image, x, y)[channel];
            range.low = value < range.low ? value : range.low;
            range.high = value > range.high ? value : range.high;
        }
    return range;
}

vec2s image_span_on_edges(const Image *image, vec2s size) {
    // One texel is the same everywhere.
    return (vec2s){{size.x * (float)image->width / glm_max((float)image->width - 1, 1),
                    size.y * (float)image->height / glm_max((float)image->height - 1, 1)}};
}
