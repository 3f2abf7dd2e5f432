// How much of the sun and the sky reaches a point.
#ifndef DEMO_SUNLIGHT
#define DEMO_SUNLIGHT
#include "demo/lib/frame.glsl"
#include "demo/lib/shadow.glsl"

layout(binding = UNIT_LIGHTMAP) uniform sampler2D lightmap;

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
    if (!HAS_LIGHTMAP) return Baked(1.0, 1.0, 1.0);
    vec3 texel = HAS_LIGHT_WINDOWS ? windowed_lightmap(xz)
                                            : textureLod(lightmap, xz / frame.ground.lightmap_span + 0.5, 0.0).rgb;
    // Past the terrain the map only repeats its edge, and would draw streaks.
    float trusted = saturate(1.0 - 25.0 * past_the_edge(xz) / terrain_side());
    texel = mix(vec3(1.0), texel, frame.light.lightmap_blend * trusted);
    return Baked(texel.r, texel.g, texel.b);
}

float cloud_shadow(vec2 xz) {
#ifdef WITHOUT_CLOUDS
    return 1.0;
#endif
    float cloud = textureLod(noise_map, xz * frame.wind.cloud_scale - frame.wind.cloud_scroll, 0.0).r;
    float cover = smoothstep(0.0, 0.3, cloud - 1.0 + 0.9 * frame.light.clouds);
    // Far off they are too fine for the pixels.
    return 1.0 - frame.light.cloud_shadow * mix(cover, 0.4 * frame.light.clouds, saturate(past_the_edge(xz) / 900.0));
}
#endif
