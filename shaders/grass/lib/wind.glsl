// The wind. Nothing else moves the grass with time.
#ifndef LIB_WIND
#define LIB_WIND
#include "grass/lib/frame.glsl"

layout(binding = UNIT_GUSTS) uniform sampler2D gusts;

// From 0 in a lull to 1 on a gust's front.
float gust_at(vec2 xz) {
    vec2 uv = xz * frame.wind.gust_scale - frame.wind.gust_scroll;
    float deviations = dot(textureLod(gusts, uv, 0.0) - 0.5, frame.wind.front_weights);
    return smoothstep(-1.3, 1.9, deviations);
}

// A sine along X and a cosine along Z, which carry a tip round a loop. The place's whole turns are
// dropped before the time's are added, so the sum is as precise far from the origin as near it.
vec2 sway_loop(vec2 place_turns, float time_turns) {
    vec2 angle = TAU * (fract(place_turns) + time_turns);
    return vec2(sin(angle.x), cos(angle.y));
}

vec2 big_sway_at(vec2 xz) {
    return sway_loop(xz * (0.1 * frame.wind.sway_scale), frame.wind.big_sway_phase);
}

// How hard the wind is pressing, around 0: what shifts the colour and the sheen. It fades far off,
// where gusts would be a shimmer a few pixels across.
float wind_mask_at(vec2 xz, float away) {
    float swaying = 0.5 * frame.wind.big_sway * dot(big_sway_at(xz), frame.wind.heading);
    return ((gust_at(xz) - 0.4) * frame.wind.gust + swaying) / (1.0 + square(1.1 * away * frame.wind.gust_scale));
}

struct Wind {
    vec2 bend;  // radians, along X and Z
    float lag;  // from -1 to 1: the tip trails the sway by a quarter of a turn
};

// `roll` is the blade's own, from 0 to 1, and keeps neighbours from moving as one.
Wind wind_at(vec2 xz, float roll) {
    float gust = gust_at(xz);
    vec2 small = sway_loop(xz * frame.wind.sway_scale + 0.45 * roll, frame.wind.sway_phase);
    vec2 sway = small * frame.wind.sway * (0.7 + 1.5 * gust) + big_sway_at(xz) * frame.wind.big_sway;
    vec2 push = frame.wind.heading * frame.wind.gust * (0.12 + gust) * (0.75 + 0.5 * roll);
    return Wind(sway + push, small.y * min(frame.wind.strength, 1.0));
}

#endif
