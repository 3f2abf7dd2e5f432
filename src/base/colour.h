// sRGB to linear light.
#pragma once
#include <cglm/struct.h>

static inline vec3s linear_from_srgb(vec3s colour) {
    for (int i = 0; i < 3; i++)
        colour.raw[i] = colour.raw[i] <= 0.04045f ? colour.raw[i] / 12.92f
                                                  : powf((colour.raw[i] + 0.055f) / 1.055f, 2.4f);
    return colour;
}

static inline float luminance(vec3s linear) {
    return glms_vec3_dot(linear, (vec3s){{0.21f, 0.72f, 0.07f}});
}
