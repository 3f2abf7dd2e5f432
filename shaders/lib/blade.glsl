// A Blade record as instanced attributes (OpenGL 4.3 promises no storage blocks to a vertex shader),
// and the curve that it describes.
#ifndef LIB_BLADE
#define LIB_BLADE
#include "lib/atmosphere.glsl"
#include "lib/debug.glsl"
#include "lib/lighting.glsl"

layout(location = 0) in vec3 root;
layout(location = 1) in vec2 size;
layout(location = 2) in vec2 bend;
layout(location = 3) in vec4 facing;
layout(location = 4) in vec4 colour;
layout(location = 5) in vec4 light;
layout(location = 6) in vec4 form;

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

vec3 tilted(float share) {
    return tilted(bend, share);
}

// The spine is an arc of a circle, so no bend changes its length. `t` is the vertex's weight, from
// 0 at the root to 1 at the tip.
vec3 spine_at(vec2 bend, float curve, float t) {
    return tilted(bend, 1.0 - curve + curve * t) * (size.x * t * sinc(length(bend) * curve * t));
}

vec3 spine_at(float t) {
    return spine_at(bend, form.x, t);
}

vec3 tangent_at(float t) {
    return tilted(1.0 - form.x + 2.0 * form.x * t);
}

// The colour on screen of a point on the plant, `offset` from the eye.
vec3 shade_blade(vec3 albedo, vec3 face, float t, vec3 offset, Light lit) {
    float away = length(offset) + 1e-6;
    vec3 to_eye = -offset / away;
    Leaf leaf = Leaf(albedo, face, normal_from_xz(facing.zw), form.z,
                     OPENNESS_RANGE * mix(light.z, light.w, t), colour.a);
    return to_screen(shade_leaf(leaf, lit, to_eye), -to_eye, away);
}

vec3 shade_blade(vec3 albedo, vec3 face, float t, vec3 offset) {
    return shade_blade(albedo, face, t, offset, Light(light.x, light.y));
}

// The record holds the debug colour, except in the two views that vary along a blade.
vec3 debug_blade(vec3 face, float t) {
    if (frame.view.debug_view == DEBUG_HEIGHT) return vec3(t);
    if (frame.view.debug_view == DEBUG_NORMALS) return 0.5 + 0.5 * face;
    return colour.rgb * (0.7 + 0.3 * t);
}

#endif
