#include "io/scene/cover.h"

#include <stdlib.h>

vec2s cover_span(const Cover *cover, const Image *map) {
    if (!map->pixels || map->width != cover->heightmap_columns ||
        map->height != cover->heightmap_rows)
        return cover->size;
    return (vec2s){{cover->size.x * (float)map->width / (float)(map->width - 1),
                    cover->size.y * (float)map->height / (float)(map->height - 1)}};
}

vec2s cover_uv(const Cover *cover, const Image *map, vec2s xz) {
    return glms_vec2_adds(glms_vec2_div(xz, cover_span(cover, map)), 0.5f);
}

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
            const size_t texel = (size_t)y * (size_t)image->width + (size_t)x;
            const uint8_t value = image->pixels[texel * (size_t)image->channels + (size_t)channel];
            range.low = value < range.low ? value : range.low;
            range.high = value > range.high ? value : range.high;
        }
    return range;
}

void cover_destroy(Cover *cover) {
    free(cover->density.pixels);
    free(cover->height.pixels);
    free(cover->colour.pixels);
    free(cover->lean.pixels);
    *cover = (Cover){0};
}
