// How much of the sun and the sky reaches a point.
#ifndef LIB_SUNLIGHT
#define LIB_SUNLIGHT
#include "lib/noise.glsl"
#include "lib/shadow.glsl"

layout(binding = UNIT_LIGHTMAP) uniform sampler2D lightmap;

// A shader that draws only beyond shadow.distance can save the fetch.
#ifndef WITH_NEAR_SHADOWS
#define WITH_NEAR_SHADOWS true
#endif

struct Light {
    float sun, sky; // from 0 to 1
};

struct Baked {
    float sun, sky;
    float sun_past_terrain; // as if there were no props
};

Baked baked_at(vec2 xz) {
    if (!HAS(FEATURE_LIGHTMAP)) return Baked(1.0, 1.0, 1.0);
    vec3 texel = textureLod(lightmap, xz / frame.ground.lightmap_span + 0.5, 0.0).rgb;
    texel = mix(vec3(1.0), texel, frame.light.lightmap_blend);
    return Baked(texel.r, texel.g, texel.b);
}

float cloud_shadow(vec2 xz) {
    float cloud = textureLod(noise_map, xz * frame.wind.cloud_scale - frame.wind.cloud_scroll, 0.0).r;
    float cover = smoothstep(0.0, 0.3, cloud - 1.0 + 0.9 * frame.light.clouds);
    return 1.0 - frame.light.cloud_shadow * cover;
}

// For ground and grass, which cast no shadow into the map and so need no bias.
Light light_at(vec3 place) {
    Baked baked = baked_at(place.xz);
    float sun = baked.sun;
    if (HAS(FEATURE_SHADOWS) && WITH_NEAR_SHADOWS) {
        // Near the camera the props' sharp shadows replace their baked ones, and where two things
        // hide the sun the darker counts, so nothing is darkened twice.
        float sharp = textureLod(near_shadow_map, in_map(shadows.near, place), 0.0);
        sun = mix(sun, min(baked.sun_past_terrain, sharp), near_shadow_share(place));
    }
    return Light(sun * cloud_shadow(place.xz), baked.sky);
}

// For the debug view: white in the open, blue in the sun's shadow, and darker where the sky is hidden.
vec3 lightmap_colour(vec2 xz) {
    Baked baked = baked_at(xz);
    return baked.sky * mix(vec3(0.2, 0.3, 0.5), vec3(1.0), baked.sun);
}

#endif
