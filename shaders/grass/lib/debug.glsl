// The debug views, in the order of DebugView in src/io/settings/choices.h.
#ifndef LIB_DEBUG
#define LIB_DEBUG
#include "demo/lib/sunlight.glsl"

const int DEBUG_CLUMP = 1, DEBUG_WIND = 2, DEBUG_HEIGHT = 3, DEBUG_LIGHTMAP = 4;
const int DEBUG_NORMALS = 5, DEBUG_TRAMPLE = 6, DEBUG_DETAIL = 7;

struct Inputs {
    vec3 place;
    vec3 normal;
    float clump_noise, wind_mask, trampled;
    float height; // root-to-tip weight
    int list;     // -1 for the ground
};

vec3 debug_colour(Inputs inputs) {
    const vec3 BY_LIST[5] = vec3[](vec3(0.2), vec3(0.9, 0.25, 0.2), vec3(0.95, 0.8, 0.2),
                                   vec3(0.25, 0.55, 0.95), vec3(0.9, 0.4, 0.9));
    uvec2 tile = uvec2(ivec2(floor(inputs.place.xz / frame.grass.tile_size)) + 32768);
    switch (frame.view.debug_view) {
    case DEBUG_CLUMP:
        return vec3(inputs.clump_noise);
    case DEBUG_WIND:
        return vec3(saturate(0.4 + inputs.wind_mask));
    case DEBUG_HEIGHT:
        return vec3(inputs.height);
    case DEBUG_LIGHTMAP:
        return lightmap_colour(inputs.place.xz);
    case DEBUG_NORMALS:
        return 0.5 + 0.5 * inputs.normal;
    case DEBUG_TRAMPLE:
        return mix(vec3(0.15, 0.2, 0.25), vec3(1.0, 0.45, 0.1), inputs.trampled);
    case DEBUG_DETAIL:
        return BY_LIST[inputs.list + 1];
    default:
        return unpackUnorm4x8(hash_bits(tile.x + hash_bits(tile.y))).rgb * 0.8 + 0.2;
    }
}

#endif
