// The wind of shared/wind.h, at a place.
#ifndef GRASS_WIND
#define GRASS_WIND
#include "grass/lib/frame.glsl"

layout(binding = UNIT_GUSTS) uniform sampler2D gusts;

float gust_at(WindUniforms wind, vec2 xz) {
    vec2 uv = xz * wind.gust_scale - wind.gust_scroll;
    return gust_level(dot(textureLod(gusts, uv, 0.0) - 0.5, wind.front_weights));
}

// The wind on the field as a whole, without each blade's own sway.
struct Breeze {
    vec2 bend; // radians, along X and Z
    // How hard it is pressing, around 0: what shifts the colour and the sheen. It fades far off, where
    // gusts would be a shimmer a few pixels across.
    float mask;
};

Breeze breeze_at(vec2 xz, float away) {
    WindUniforms wind = frame.wind;
    vec2 turns = xz * wind.big_sway_scale;
    vec2 sway = wind.big_sway * vec2(sway_wave(turns.x, wind.big_sway_phase.x), sway_wave(turns.y, wind.big_sway_phase.y));
    float gust = gust_at(wind, xz), pressing = (gust - 0.4) * wind.gust + 0.5 * dot(sway, wind.heading);
    return Breeze(sway + wind.heading * gust_bend(wind, gust), pressing / (1.0 + square(1.1 * away * wind.gust_scale)));
}

struct Wind {
    vec2 bend; // radians, along X and Z
    float lag; // from -1 to 1: the tip trails the sway by a quarter of a turn
};

Wind wind_at(WindUniforms wind, vec2 xz, float roll) {
    float gust = gust_at(wind, xz);
    return Wind(vec2(wind_bend(wind, xz.x, wind.heading.x, wind.sway_phase.x, wind.big_sway_phase.x, gust, roll),
                     wind_bend(wind, xz.y, wind.heading.y, wind.sway_phase.y, wind.big_sway_phase.y, gust, roll)),
                small_sway(wind, xz.y, wind.sway_phase.y, roll) * min(wind.strength, 1.0));
}
#endif
