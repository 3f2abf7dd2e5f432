// How much of the sun and the sky reaches a point.
#ifndef LIB_SUNLIGHT
#define LIB_SUNLIGHT
#include "grass/lib/noise.glsl"
#include "demo/lib/shadow.glsl"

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

// `level` is a window's number, or the one after the last for the whole terrain.
vec4 lightmap_level(vec2 xz, float level) {
    float side = frame.light.lightmap_side, metres = FIRST_WINDOW_METRES * float(1 << 2 * int(level));
    vec2 centre = vec2(window_centre(frame.view.eye.x, metres), window_centre(frame.view.eye.z, metres));
    vec2 in_window = ((xz - centre) / metres + vec2(0.5 + level, 0.5)) * float(LIGHT_WINDOW_TEXELS) + vec2(side, 0.0);
    vec2 in_whole = min((xz / frame.ground.size + 0.5) * side, side - 0.5);
    return textureLod(lightmap, (level < frame.light.light_windows ? in_window : in_whole) * frame.light.lightmap_texel, 0.0);
}

// The finest window that is sure to hold the place, fading into the next.
vec3 windowed_lightmap(vec2 xz) {
    const float SURE_REACH = FIRST_WINDOW_METRES * (0.49 - 0.5 / WINDOW_STEPS); // from the eye
    vec2 offset = (xz - frame.view.eye.xz) / SURE_REACH;
    float scale = 0.25 * log2(dot(offset, offset) + 1e-6); // 0 at the first window's reach, 1 at the second's
    float level = clamp(ceil(scale), 0.0, frame.light.light_windows - 1.0), fade = saturate(1.0 + 3.0 * (scale - level));
    return mix(lightmap_level(xz, level).rgb, lightmap_level(xz, level + 1.0).rgb, fade);
}

Baked baked_at(vec2 xz) {
    if (!HAS(FEATURE_LIGHTMAP)) return Baked(1.0, 1.0, 1.0);
    vec3 texel = HAS(FEATURE_LIGHT_WINDOWS) ? windowed_lightmap(xz)
                                            : textureLod(lightmap, xz / frame.ground.lightmap_span + 0.5, 0.0).rgb;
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
