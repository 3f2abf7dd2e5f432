#ifndef COMMON_TONE_MAP
#define COMMON_TONE_MAP
#include "common/math.glsl"

// The share of each channel's light that is shown: all of it in the middle tones, and then a late
// shoulder. Squeezed each by itself, the channels of a bright colour would meet at white. So they
// partly follow the brightest, which keeps the hue, until that is as dazzling as the sun.
vec3 tone_share(vec3 light) {
    const float HUE_KEPT = 0.45;
    const float BLEACH_FROM = 1.8, BLEACH_BY = 12.0; // light in the brightest channel
    vec3 own = inversesqrt(sqrt(1.0 + square(square(light))));
    float least = min(own.r, min(own.g, own.b)); // one over that light, once it is past the shoulder
    float unbleached = saturate((least - 1.0 / BLEACH_BY) / (1.0 / BLEACH_FROM - 1.0 / BLEACH_BY));
    return mix(own, vec3(least), HUE_KEPT * unbleached);
}

// Linear light to the screen, with a gamma of 2, whose shadows are a little deeper than sRGB's.
vec3 tone_map(vec3 colour) {
    colour = max(colour, 0.0);
    return sqrt(colour * tone_share(colour));
}

// The other way. White could be any brightness, and is taken to be about four.
vec3 light_shown_as(vec3 shown) {
    vec3 level = min(square(shown), 0.999);
    // Exact for the brightest channel. The others close in on theirs.
    vec3 light = level * inversesqrt(sqrt(1.0 - square(square(level))));
    for (int pass = 0; pass < 6; pass++)
        light = level / tone_share(light);
    return light;
}
#endif
