// Sky colour, haze and tone mapping. Every pass ends with to_screen(), so there is no HDR buffer to
// write and read again, and MSAA averages the values that are shown.
#ifndef LIB_ATMOSPHERE
#define LIB_ATMOSPHERE
#include "grass/lib/frame.glsl"

// How much sunlight the air scatters towards the eye: 1 looking straight at the sun.
float sun_halo(vec3 direction) {
    return 1.0 / (1.0 + 14.0 * max(1.0 - dot(direction, frame.light.to_sun), 0.0));
}

// The sky at the horizon, which is what anything far enough away fades to.
vec3 haze_colour(vec3 direction) {
    return frame.light.horizon + frame.light.glow * sun_halo(direction);
}

vec3 add_haze(vec3 colour, vec3 direction, float away) {
    return mix(haze_colour(direction), colour, exp2(-1.442695 * frame.light.haze * away));
}

// Linear light to the screen: a late shoulder that nears white smoothly, then a gamma of 2, whose
// shadows are a little deeper than sRGB's.
vec3 tone_map(vec3 colour) {
    colour = max(colour * frame.view.exposure, 0.0);
    return sqrt(colour * inversesqrt(sqrt(1.0 + square(square(colour)))));
}

// For light that leaves a point `away` metres off along `direction`.
vec3 to_screen(vec3 colour, vec3 direction, float away) {
    return tone_map(add_haze(colour, direction, away));
}

#endif
