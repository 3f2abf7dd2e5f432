// A rectangle of texels, samples or tiles.
#pragma once
#include <stdbool.h>

typedef struct {
    int left, top, right, bottom; // the last two are just outside
} Rect;

static inline int clamp_int(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

// The part of `rect` inside `clip`. An empty result still lies within `clip`.
static inline Rect rect_clipped(Rect rect, Rect clip) {
    return (Rect){clamp_int(rect.left, clip.left, clip.right),
                  clamp_int(rect.top, clip.top, clip.bottom),
                  clamp_int(rect.right, clip.left, clip.right),
                  clamp_int(rect.bottom, clip.top, clip.bottom)};
}

static inline bool rect_is_empty(Rect rect) {
    return rect.left >= rect.right || rect.top >= rect.bottom;
}
