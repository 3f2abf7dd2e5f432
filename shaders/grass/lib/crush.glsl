// Crushed grass, read from the map of shared/press.h, and tall grass that bodies are pushing aside.
#ifndef GRASS_CRUSH
#define GRASS_CRUSH
#include "grass/lib/frame.glsl"
#include "grass/shared/press.h"

#ifdef IN_SURVEY
uniform PressUniforms press; // never read; unlike a block it needs no buffer
#else
layout(std140, binding = BLOCK_PRESS) uniform PressBlock {
    PressUniforms press;
};
#endif
layout(binding = UNIT_PRESS) uniform usampler2D press_map;

// Texels from the camera that every level covers, wherever the camera is within a page.
const float PRESS_REACH = float(PRESS_SIDE / 2 - PRESS_PAGE / 2 - 2);
const float NOW = 0.0, LAST_FRAME = 1.0;
const float CRUSHED_BEND = 1.42, PUSHED_BEND = 1.15; // radians
const float CRUSHED_CURVE = 0.12;

struct Crush {
    vec2 lie;     // the way the grass lies, as long as `amount`
    float amount; // 0 standing, 1 flat
};

// One level's entry; 0 past the last.
float of_level(vec4 values, int level) {
    return dot(values, vec4(equal(ivec4(level), ivec4(0, 1, 2, 3))));
}

vec3 crush_on_level(vec2 xz, int level) {
    const int BIAS = PRESS_SIDE * 2048; // keeps the place above zero
    vec2 anchor = vec2(of_level(press.anchor_x, level), of_level(press.anchor_z, level));
    uvec2 texel = uvec2(ivec2(floor(xz * of_level(vec4(PRESS_SCALES), level) + anchor)) + BIAS) % uint(PRESS_SIDE);
    int value = int(texelFetch(press_map, ivec2(texel) + ivec2(0, min(level, PRESS_LEVELS - 1) * PRESS_SIDE), 0).r);
    float age = float(press.tick - (value >> 8 & 0xffffff)) / press.recovery;
    float amount = level < PRESS_LEVELS ? 1.0 - smoothstep(0.0, 1.0, age) : 0.0;
    return amount * vec3(vec2(value & 15, value >> 4 & 15) / 7.0 - 1.0, 1.0);
}

// From the finest level that holds the point, fading into the next towards its edge.
Crush crush_at(vec2 xz) {
    if (!HAS_PRESSES) return Crush(vec2(0.0), 0.0);
    vec2 offset = abs(xz - press.centre);
    float away = max(offset.x, offset.y) / PRESS_REACH;
    int level = int(dot(step(1.0, away * vec4(PRESS_SCALES)), vec4(1.0)));
    float fade = smoothstep(0.7, 1.0, away * of_level(vec4(PRESS_SCALES), level));
    vec3 crush = press.strength * mix(crush_on_level(xz, level), crush_on_level(xz, level + 1), fade);
    return Crush(crush.xy, crush.z);
}

// Away from the bodies near this point, and up to 1 long.
vec2 push_at(vec2 xz, float when) {
    ivec2 lane = ivec2(floor(xz)) & (BODY_LANES - 1);
    uint near = press.lanes[lane.x].across_x & press.lanes[lane.y].across_z;
    vec2 push = vec2(0.0);
    for (; near != 0u; near &= near - 1u)
        for (int i = findLSB(near); i < press.body_count; i += 32) {
            BodyUniforms body = press.bodies[i];
            vec2 offset = xz - body.place + when * body.step;
            float closeness = 1.0 - smoothstep(0.2, 1.0, length(offset) / body.reach);
            push += closeness * safe_normalize(vec3(offset + 0.15 * body.reach * body.heading, 0.0)).xy;
        }
    return press.strength * push / max(length(push), 1.0);
}

// Lays a blade over. Each step is a blend towards a bend that is allowed, so the result is one too.
// `rolls` are two random numbers from 0 to 1.
void trample_blade(vec2 xz, float height, Crush crush, vec2 rolls, float when, inout vec2 facing,
                   inout vec2 bend, inout float curve) {
    if (!HAS_PRESSES) return;
    vec2 lie = crush.lie + vec2(-crush.lie.y, crush.lie.x) * (0.7 * rolls.x - 0.35);
    lie *= min(crush.amount / (length(lie) + 1e-6), 1.0);
    bend = bend * (1.0 - crush.amount) + lie * (CRUSHED_BEND - 0.15 * rolls.y);
    curve = mix(curve, CRUSHED_CURVE, crush.amount * crush.amount);
    // A flattened blade turns its face to the sky.
    vec2 turned = dot(facing, lie) < 0.0 ? -lie : lie;
    facing = safe_normalize(vec3(facing * (1.0 - crush.amount) + turned, 0.0)).xy;

    vec2 push = push_at(xz, when) * smoothstep(0.05, 0.25, height);
    bend = bend * (1.0 - length(push)) + push * mix(PUSHED_BEND, CRUSHED_BEND, crush.amount * crush.amount);
}

// 0 for turf, and 1 for grass that is long enough to lie down.
float lies_flat() {
    return smoothstep(0.1, 0.3, frame.grass.height);
}

// Bruised turf is a darker, wetter green. Long grass turns up its pale stalks.
vec3 crushed_albedo(vec3 albedo, Crush crush) {
    if (!HAS_PRESSES) return albedo;
    vec3 stalks = mix(albedo, frame.grass.dry_albedo, 0.4) * 1.2;
    return mix(albedo, stalks, crush.amount * lies_flat()) * (1.0 - crush.amount * press.darkening * vec3(0.56, 0.5, 0.46) * (1.0 - 0.5 * lies_flat()));
}

// Grass that lies flat is open to the sky right down to its roots.
float crushed_openness(float openness, float flat_openness, Crush crush) {
    return mix(openness, flat_openness, crush.amount * lies_flat());
}
#endif

