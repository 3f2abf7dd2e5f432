// Crushed grass, read from the trample map, and tall grass that bodies are pushing aside.
#ifndef LIB_TRAMPLE
#define LIB_TRAMPLE
#include "grass/lib/trample_map.glsl"

layout(binding = UNIT_TRAMPLE) uniform usampler2D trample_map;

// Texels from the camera that every level covers, wherever the camera is within a page.
const float TRAMPLE_REACH = float(TRAMPLE_SIDE / 2 - TRAMPLE_PAGE / 2 - 2);
const float CRUSHED_BEND = 1.42, PUSHED_BEND = 1.15; // radians
const float CRUSHED_CURVE = 0.12;

struct Crush {
    vec2 lie;     // the way the grass lies, as long as `amount`
    float amount; // 0 standing, 1 flat
};

vec3 crush_on_level(vec2 xz, int level) {
    ivec2 texel = ivec2(floor(xz * trample_scale(level)));
    int value = int(texelFetch(trample_map, trample_address(texel, min(level, TRAMPLE_LEVELS - 1)), 0).r);
    float age = float(trample.tick - (value >> 8 & 0xffffff)) / trample.recovery;
    float amount = level < TRAMPLE_LEVELS ? 1.0 - smoothstep(0.0, 1.0, age) : 0.0;
    return amount * vec3(vec2(value & 15, value >> 4 & 15) / 7.0 - 1.0, 1.0);
}

// From the finest level that holds the point, fading into the next towards its edge.
Crush crush_at(vec2 xz) {
    if (!HAS(FEATURE_TRAMPLE)) return Crush(vec2(0.0), 0.0);
    vec2 offset = abs(xz - trample.centre);
    float away = max(offset.x, offset.y) / TRAMPLE_REACH;
    int level = int(dot(step(1.0, away * vec4(TRAMPLE_SCALES)), vec4(1.0)));
    float fade = smoothstep(0.7, 1.0, away * trample_scale(level));
    vec3 crush = trample.strength * mix(crush_on_level(xz, level), crush_on_level(xz, level + 1), fade);
    return Crush(crush.xy, crush.z);
}

// Away from the bodies near this point, and up to 1 long.
vec2 push_at(vec2 xz) {
    ivec2 lane = ivec2(floor(xz)) & (BODY_LANES - 1);
    uint near = trample.lanes[lane.x].across_x & trample.lanes[lane.y].across_z;
    vec2 push = vec2(0.0);
    for (; near != 0u; near &= near - 1u)
        for (int i = findLSB(near); i < trample.body_count; i += 32) {
            vec4 body = trample.bodies[i];
            vec2 offset = xz - body.xy;
            float closeness = 1.0 - smoothstep(0.2, 1.0, length(offset) / length(body.zw));
            push += closeness * safe_normalize(vec3(offset + 0.15 * body.zw, 0.0)).xy;
        }
    return trample.strength * push / max(length(push), 1.0);
}

// Lays a blade over. Each step is a blend towards a bend that is allowed, so the result is one too.
// `rolls` are two random numbers from 0 to 1.
void trample_blade(vec2 xz, float height, Crush crush, vec2 rolls, inout vec2 facing, inout vec2 bend,
                   inout float curve) {
    if (!HAS(FEATURE_TRAMPLE)) return;
    vec2 lie = crush.lie + vec2(-crush.lie.y, crush.lie.x) * (0.7 * rolls.x - 0.35);
    lie *= min(crush.amount / (length(lie) + 1e-6), 1.0);
    bend = bend * (1.0 - crush.amount) + lie * (CRUSHED_BEND - 0.15 * rolls.y);
    curve = mix(curve, CRUSHED_CURVE, crush.amount * crush.amount);
    // A flattened blade turns its face to the sky.
    vec2 turned = dot(facing, lie) < 0.0 ? -lie : lie;
    facing = safe_normalize(vec3(facing * (1.0 - crush.amount) + turned, 0.0)).xy;

    vec2 push = push_at(xz) * smoothstep(0.05, 0.25, height);
    bend = bend * (1.0 - length(push)) + push * mix(PUSHED_BEND, CRUSHED_BEND, crush.amount * crush.amount);
}

// Bruised leaves are a darker, wetter green.
vec3 crushed_albedo(vec3 albedo, Crush crush) {
    if (!HAS(FEATURE_TRAMPLE)) return albedo;
    return albedo * (1.0 - crush.amount * trample.darkening * vec3(0.56, 0.5, 0.46));
}

#endif
