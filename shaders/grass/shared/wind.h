// The wind. Nothing else moves the grass with time. It is written once, for the blades and for
// sward_wind_at(), which each read the gust texture in their own way.
#ifndef GRASS_SHARED_WIND_H
#define GRASS_SHARED_WIND_H
#include "common/types.h"

// Its phases hold both the time and the place of local space, less their whole turns.
SHARED_STRUCT(WindUniforms) {
    Float4 front_weights; // blend the gust texture's channels into fronts that face the heading
    Float2 heading;
    Float2 gust_scroll; // in repeats of the texture
    // Turns, along X and Z. Z is a quarter turn on, so a sine and a cosine carry a tip round a
    // loop.
    Float2 sway_phase, big_sway_phase;
    float gust_scale;     // repeats a metre
    float gust;           // radians
    float sway, big_sway; // radians
    float sway_scale;     // turns a metre
    float big_sway_scale;
    float colour_shift;
    float strength;
};

// From 0 in a lull to 1 on a gust's front. `deviations` is the weighted sum from the gust texture.
SHARED_FUNCTION float gust_level(float deviations) {
    const float ramp = (deviations + 1.3f) / 3.2f, t = ramp < 0.0f   ? 0.0f
                                                       : ramp > 1.0f ? 1.0f
                                                                     : ramp;
    return t * t * (3.0f - 2.0f * t);
}

// The place's whole turns are dropped before the phase is added, which keeps the sine precise.
SHARED_FUNCTION float sway_wave(float place_turns, float phase) {
    return SHARED_SIN(6.2831853f * (place_turns - SHARED_FLOOR(place_turns) + phase));
}

// `roll` is the blade's own, from 0 to 1, and keeps neighbours from moving as one.
SHARED_FUNCTION float small_sway(WindUniforms wind, float metres, float phase, float roll) {
    return sway_wave(metres * wind.sway_scale + 0.45f * roll, phase);
}

// Radians that a middling blade lies downwind.
SHARED_FUNCTION float gust_bend(WindUniforms wind, float gust) {
    return wind.gust * (0.12f + gust);
}

// Radians along one axis, from that axis's parts of the place, the heading and the two phases.
SHARED_FUNCTION float wind_bend(WindUniforms wind, float metres, float heading, float phase,
                                float big_phase, float gust, float roll) {
    return small_sway(wind, metres, phase, roll) * wind.sway * (0.7f + 1.5f * gust) +
           sway_wave(metres * wind.big_sway_scale, big_phase) * wind.big_sway +
           heading * gust_bend(wind, gust) * (0.75f + 0.5f * roll);
}
#endif
