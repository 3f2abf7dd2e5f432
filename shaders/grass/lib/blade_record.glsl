// All that the build works out for a blade, and how it fits in a BladeRecord.
#ifndef GRASS_BLADE_RECORD
#define GRASS_BLADE_RECORD
#include "grass/lib/frame.glsl"

const float OPENNESS_RANGE = 1.5; // what a full byte of openness stands for

struct Blade {
    vec3 root;
    float height; // metres, along the spine
    float width;  // metres; for a head, its size
    vec2 bend;    // the way that it leans, scaled by the radians from root to tip
    vec2 facing;
    vec2 slope;  // X and Z of the ground's normal
    vec3 albedo; // the square root of it
    float gloss;
    vec2 sun;       // the share that arrives, at the root and at the tip
    float sky;
    vec2 openness;  // at the root and at the tip: see canopy.glsl
    float curve;    // 0 leans a straight blade, and 1 arches it from an upright root
    float morph;    // 1 where it has become the next coarser mesh, or an ear is at its widest
    float contrast; // as in Detail
    int head;       // a PlantHead
    float roll;     // from 0 to 1: what makes its veins, tip or petals its own
};

// Curve, morph, contrast, sky and roll share a word with the head.
const ivec4 FORM_STARTS = ivec4(8, 13, 18, 24);
const uvec4 FORM_LARGEST = uvec4(31u, 31u, 63u, 63u);

uint pack_form(Blade blade) {
    uvec4 fields = uvec4(clamp(vec4(blade.morph, blade.contrast, blade.sky, blade.roll), 0.0, 1.0) * vec4(FORM_LARGEST) + 0.5) << FORM_STARTS;
    return uint(255.0 * blade.curve + 0.5) | fields.x | fields.y | fields.z | fields.w | uint(blade.head) << 30;
}

BladeRecord pack_blade(Blade blade) {
    return BladeRecord(blade.root.x, blade.root.y, blade.root.z,
                       packHalf2x16(vec2(blade.height, blade.width)),
                       packHalf2x16(blade.bend),
                       packSnorm4x8(vec4(blade.facing, blade.slope)),
                       packUnorm4x8(vec4(blade.albedo, blade.gloss)),
                       packUnorm4x8(vec4(blade.sun, blade.openness / OPENNESS_RANGE)),
                       pack_form(blade));
}

// The arguments are a record's words, three at a time.
Blade unpack_blade(uvec3 root, uvec3 shape, uvec3 look) {
    vec2 size = unpackHalf2x16(shape.x);
    vec4 facing = unpackSnorm4x8(shape.z), colour = unpackUnorm4x8(look.x);
    vec4 light = unpackUnorm4x8(look.y), form = vec4(uvec4(look.z) >> FORM_STARTS & FORM_LARGEST) / vec4(FORM_LARGEST);
    return Blade(uintBitsToFloat(root), size.x, size.y, unpackHalf2x16(shape.y), facing.xy, facing.zw,
                 colour.rgb, colour.a, light.xy, form.z, OPENNESS_RANGE * light.zw,
                 float(look.z & 255u) / 255.0, form.x, form.y, int(look.z >> 30), form.w);
}

#endif
