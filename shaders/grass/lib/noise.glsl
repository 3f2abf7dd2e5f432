// The baked noise: see src/grass/field/noise_maps.h.
#ifndef GRASS_NOISE
#define GRASS_NOISE
#include "grass/lib/frame.glsl"

layout(binding = UNIT_CLUMPS) uniform sampler2D clumps;
layout(binding = UNIT_NOISE) uniform sampler2D noise_map;

vec2 clump_uv(vec2 xz) {
    return mat2(CLUMP_TURN) * xz / (frame.grass.clump_size * float(CLUMP_CELLS)) + frame.grass.clump_phase;
}

struct Clump {
    vec2 to_centre; // in clumps
    float roll;     // the same all over a clump, from 0 to 1
    float noise;    // from 0 to 1
};

Clump unpack_clump(vec4 texel) {
    return Clump((2.0 * texel.xy - 1.0) * mat2(CLUMP_TURN), texel.z, texel.w);
}

// Unfiltered, because a blade belongs to one clump.
Clump clump_of_blade(vec2 xz) {
    ivec2 texel = ivec2(floor(clump_uv(xz) * float(CLUMP_TEXELS))) & (CLUMP_TEXELS - 1);
    return unpack_clump(texelFetch(clumps, texel, 0));
}

Clump clump_on_ground(vec2 xz) {
    return unpack_clump(SAMPLE(clumps, clump_uv(xz)));
}

Clump faded(Clump clump, float share_left) {
    return Clump(clump.to_centre * share_left, mix(0.5, clump.roll, share_left), mix(0.5, clump.noise, share_left));
}

// X: lush to dry. YZW: the drifts of each other plant.
vec4 patches_at(vec2 xz) {
    return SAMPLE(noise_map, xz / (frame.grass.patch_size * float(NOISE_BROAD_FEATURES)) + frame.grass.patch_phase);
}

#endif
