// The debug views: see DebugView in shared/choices.h.
#ifndef GRASS_DEBUG
#define GRASS_DEBUG
#include "grass/lib/lighting.glsl"

struct Inputs {
    vec3 place;
    vec3 normal;
    Light light;
    float clump_noise, wind_mask, trampled;
    float height; // root-to-tip weight
    int list;     // -1 for the ground
};

vec3 debug_colour(Inputs inputs) {
    const vec3 BY_LIST[5] = vec3[](vec3(0.2), vec3(0.9, 0.25, 0.2), vec3(0.95, 0.8, 0.2),
                                   vec3(0.25, 0.55, 0.95), vec3(0.9, 0.4, 0.9));
    uvec2 tile = uvec2(ivec2(floor(inputs.place.xz / frame.grass.tile_size)) +
                       ivec2(frame.grass.anchor_tile_x, frame.grass.anchor_tile_z) + 32768);
    switch (frame.view.debug_view) {
    case VIEW_CLUMP:
        return vec3(inputs.clump_noise);
    case VIEW_WIND:
        return vec3(saturate(0.4 + inputs.wind_mask));
    case VIEW_HEIGHT:
        return vec3(inputs.height);
    case VIEW_LIGHTMAP:
        // White in the open, blue in the sun's shadow, and darker where the sky is hidden.
        return inputs.light.sky * mix(vec3(0.2, 0.3, 0.5), vec3(1.0), inputs.light.sun);
    case VIEW_NORMALS:
        return 0.5 + 0.5 * inputs.normal;
    case VIEW_TRAMPLE:
        return mix(vec3(0.15, 0.2, 0.25), vec3(1.0, 0.45, 0.1), inputs.trampled);
    case VIEW_DETAIL:
        return BY_LIST[inputs.list + 1];
    default:
        return unpackUnorm4x8(hash_bits(tile.x + hash_bits(tile.y))).rgb * 0.8 + 0.2;
    }
}

#endif
