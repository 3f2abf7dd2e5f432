// The blade that a vertex belongs to, and the curve of its spine.
#ifndef LIB_BLADE
#define LIB_BLADE
#include "grass/lib/atmosphere.glsl"
#include "grass/lib/blade_record.glsl"
#include "grass/lib/debug.glsl"
#include "grass/lib/lighting.glsl"

// OpenGL 4.3 promises no storage blocks to a vertex shader, so the records come as attributes.
layout(location = 0) in uvec3 record[RECORD_THIRDS];

Blade instanced_blade() {
    return unpack_blade(record[0], record[1], record[2]);
}

// Within 0.2% up to a quarter turn and a little past, and far cheaper than the built-ins.
float sinc(float angle) {
    float a2 = angle * angle;
    return 1.0 - a2 * (0.16656 - a2 * (0.0081 - 0.00015 * a2));
}

// The unit vector tilted from the vertical by `share` of the bend.
vec3 tilted(vec2 bend, float share) {
    float half_angle = 0.5 * share * length(bend), ratio = sinc(half_angle);
    float half_sine = half_angle * ratio, cosine = 1.0 - 2.0 * half_sine * half_sine;
    vec2 sideways = bend * (share * ratio * sqrt(max(1.0 - half_sine * half_sine, 0.0)));
    return vec3(sideways.x, cosine, sideways.y);
}

// The spine is an arc of a circle, so no bend changes its length. `t` is the vertex's weight, from
// 0 at the root to 1 at the tip.
vec3 spine_at(Blade blade, float t) {
    float chord = blade.height * t * sinc(length(blade.bend) * blade.curve * t);
    return tilted(blade.bend, 1.0 - blade.curve + blade.curve * t) * chord;
}

vec3 tangent_at(Blade blade, float t) {
    return tilted(blade.bend, 1.0 - blade.curve + 2.0 * blade.curve * t);
}

// The colour on screen of a point on the plant, `offset` from the eye.
vec3 shade_blade(Blade blade, vec3 face, float t, vec3 offset) {
    float away = length(offset) + 1e-6;
    vec3 to_eye = -offset / away;
    Leaf leaf = Leaf(blade.albedo, face, normal_from_xz(blade.slope), blade.contrast,
                     mix(blade.openness.x, blade.openness.y, t), blade.gloss);
    return to_screen(shade_leaf(leaf, blade.light, to_eye), -to_eye, away);
}

// The record holds the debug colour, except in the two views that vary along a blade.
vec3 debug_blade(Blade blade, vec3 face, float t) {
    if (frame.view.debug_view == DEBUG_HEIGHT) return vec3(t);
    if (frame.view.debug_view == DEBUG_NORMALS) return 0.5 + 0.5 * face;
    return blade.albedo * (0.7 + 0.3 * t);
}

#endif
