// The height of the land past the terrain's edge. It starts from the edge's own heights, smooths
// them as it goes, and rises into hills of its own.
#ifndef DEMO_COUNTRY_HEIGHT
#define DEMO_COUNTRY_HEIGHT
#include "demo/lib/ground.glsl"

// From 0 to 1, with features `metres` apart, and none finer than `blur` metres.
float hills_at(vec2 xz, float metres, float blur) {
    float repeat = metres * float(NOISE_BROAD_FEATURES), texel = repeat / float(textureSize(noise_map, 0).x);
    return textureLod(noise_map, mat2(0.8, 0.6, -0.6, 0.8) * xz / repeat, log2(max(blur / texel, 2.0))).r;
}

// The edge's height from only `cells` evenly spaced places along each side.
float coarse_edge(vec2 edge, float cells) {
    vec2 at = (edge / frame.ground.size + 0.5) * cells, first = floor(at), share = smoothstep(0.0, 1.0, at - first);
    // One of the two is a whole number, since this is on an edge.
    vec2 second = first + (share.x > share.y ? vec2(1.0, 0.0) : vec2(0.0, 1.0));
    return mix(ground_height((first / cells - 0.5) * frame.ground.size), ground_height((second / cells - 0.5) * frame.ground.size), max(share.x, share.y));
}

// From ever fewer places on the edge, so that its gullies do not run on for ever.
float carried_height(vec2 xz, float past) {
    vec2 edge = clamp(xz, -0.5 * frame.ground.size, 0.5 * frame.ground.size), outwards = (xz - edge) / (past + 1e-6);
    float octave = clamp(log2(0.8 * terrain_side() / (past + 1e-6)), 0.0, 13.0), cells = exp2(floor(octave));
    float height = mix(coarse_edge(edge, cells), coarse_edge(edge, 2.0 * cells), fract(octave));
    // The slope at the edge carries on for a little way.
    float run = 0.02 * terrain_side();
    return height + (ground_height(edge) - ground_height(edge - run * outwards)) * (past / run) * exp(-1.5 * past / run);
}

float country_height(vec2 xz) {
    const float RANGE_METRES = 1200.0; // from one far hill to the next
    float past = past_the_edge(xz), relief = frame.ground.highest - frame.ground.lowest, height = frame.ground.lowest;
    if (relief > 0.0) {
        float spacing = 5.0 * relief + 1.0; // of near hills, which are gentler than the terrain's
        height = carried_height(xz, past) + 0.6 * relief * (hills_at(xz, spacing, 0.1 * past) - 0.5) * smoothstep(0.0, 0.7 * spacing, past);
    }
    // From the middle of the terrain, the highest stand sky.ridges over the horizon.
    float tallest = frame.light.ridges * (min(past, 3.0 * RANGE_METRES) + min(past, 0.5 * terrain_side()));
    return height + tallest * pow(hills_at(xz, RANGE_METRES, 0.03 * past), 1.5) * smoothstep(150.0, RANGE_METRES, past);
}

// Over a step of `metres` away from the terrain. `height` is the country's at `xz`.
vec3 country_normal(vec2 xz, float height, float metres) {
    vec2 run = mix(vec2(-metres), vec2(metres), greaterThan(xz, vec2(0.0)));
    vec2 rise = vec2(country_height(xz + vec2(run.x, 0.0)), country_height(xz + vec2(0.0, run.y))) - height;
    return normalize(vec3(-rise.x / run.x, 1.0, -rise.y / run.y));
}
#endif
