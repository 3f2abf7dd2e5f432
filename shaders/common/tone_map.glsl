#ifndef COMMON_TONE_MAP
#define COMMON_TONE_MAP
#include "common/math.glsl"

// Linear light to the screen: a late shoulder that nears white smoothly, then a gamma of 2, whose
// shadows are a little deeper than sRGB's.
vec3 tone_map(vec3 colour) {
    colour = max(colour, 0.0);
    return sqrt(colour * inversesqrt(sqrt(1.0 + square(square(colour)))));
}

// The other way. White could be any brightness, and is taken to be about four.
vec3 light_shown_as(vec3 shown) {
    vec3 level = square(shown);
    return level * inversesqrt(sqrt(1.004 - square(square(level))));
}
#endif
