#include "grass/field/mask.h"

Mask mask_create(Heap *heap, const Image *image, vec2s span, bool mipmapped, Jobs jobs) {
    Mask mask = {.levels[0] = *image, .level_count = 1, .span = span};
    mask.levels[0].pixels = heap_copy(
        heap, image->pixels, (size_t)image->width * (size_t)image->height, (size_t)image->channels);
    for (const Image *last = mask.levels; mipmapped && last->width * last->height > 1; last++)
        mask.levels[mask.level_count++] =
            image_take(heap, clamp_int(last->width / 2, 1, MASK_MAX_SIDE),
                       clamp_int(last->height / 2, 1, MASK_MAX_SIDE), image->channels);
    if (heap->exhausted)
        mask_destroy(heap, &mask);
    else
        mask_filter(&mask, (Rect){0, 0, image->width, image->height}, jobs);
    return mask;
}

void mask_destroy(Heap *heap, Mask *mask) {
    for (int level = 0; level < mask->level_count; level++)
        heap_give_back(heap, mask->levels[level].pixels);
    *mask = (Mask){0};
}

Rect mask_part_below(const Mask *mask, int level, Rect part) {
    const Image *smaller = &mask->levels[level + 1];
    return rect_clipped(
        (Rect){part.left / 2 - 1, part.top / 2 - 1, part.right / 2 + 1, part.bottom / 2 + 1},
        (Rect){0, 0, smaller->width, smaller->height});
}

// The two larger texels either side of a smaller one's centre, and the second's weight in 256ths.
// They weigh the same unless the larger level has an odd side.
typedef struct {
    int first, second, weight;
} Taps;

static Taps taps_for(int texel, float ratio, int larger_side) {
    const float centre = ((float)texel + 0.5f) * ratio - 0.5f;
    const int first = (int)centre;
    return (Taps){first, first + (first + 1 < larger_side), (int)(256 * (centre - (float)first))};
}

typedef struct {
    const Image *larger, *smaller;
    Rect part;
} Halving;

static void halve_row(void *data, int row) {
    const Halving *halving = data;
    const Image larger = *halving->larger, smaller = *halving->smaller;
    const Rect part = halving->part;
    const float ratio = (float)larger.width / (float)smaller.width;
    const Taps down =
        taps_for(part.top + row, (float)larger.height / (float)smaller.height, larger.height);
    const uint8_t *upper = image_texel(&larger, 0, down.first),
                  *lower = image_texel(&larger, 0, down.second);
    uint8_t *out = image_texel(&smaller, part.left, part.top + row);
    for (int x = part.left; x < part.right; x++) {
        const Taps across = taps_for(x, ratio, larger.width);
        for (int channel = 0; channel < larger.channels; channel++) {
            const int left = across.first * larger.channels + channel,
                      right = across.second * larger.channels + channel;
            const int top = upper[left] * (256 - across.weight) + upper[right] * across.weight;
            const int bottom = lower[left] * (256 - across.weight) + lower[right] * across.weight;
            *out++ = (uint8_t)((top * (256 - down.weight) + bottom * down.weight + 32768) >> 16);
        }
    }
}

void mask_filter(const Mask *mask, Rect part, Jobs jobs) {
    for (int level = 0; level + 1 < mask->level_count; level++) {
        part = mask_part_below(mask, level, part);
        jobs_run(jobs, halve_row, &(Halving){&mask->levels[level], &mask->levels[level + 1], part},
                 part.bottom - part.top);
    }
}

bool mask_is_black(const Mask *mask, vec2s from, vec2s to) {
    return mask->level_count > 0 &&
           image_range(mask->levels, 0, glms_vec2_adds(glms_vec2_div(from, mask->span), 0.5f),
                       glms_vec2_adds(glms_vec2_div(to, mask->span), 0.5f))
                   .high == 0;
}
