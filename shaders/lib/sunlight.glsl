// How much of the sun and the sky reaches a point.
#ifndef LIB_SUNLIGHT
#define LIB_SUNLIGHT
#include "lib/noise.glsl"

struct Light {
    float sun, sky; // from 0 to 1
};

float cloud_shadow(vec2 xz) {
    float cloud = textureLod(noise_map, xz * frame.wind.cloud_scale - frame.wind.cloud_scroll, 0.0).r;
    float cover = smoothstep(0.0, 0.3, cloud - 1.0 + 0.9 * frame.light.clouds);
    return 1.0 - frame.light.cloud_shadow * cover;
}

Light light_at(vec3 place) {
    Light light = Light(1.0, 1.0);
    light.sun *= cloud_shadow(place.xz);
    return light;
}

#endif
