// The blade that a vertex belongs to, and the curve of its spine.
#ifndef GRASS_BLADE
#define GRASS_BLADE
#define VARYING out
#include "grass/lib/blade_record.glsl"
#include "grass/lib/fog.glsl"
#include "grass/lib/lighting.glsl"
#include "grass/lib/surface.glsl"

#if WITH_MOTION
const int PARTS = MOVING_RECORD_PARTS;
#else
const int PARTS = RECORD_PARTS;
#endif

invariant gl_Position; // so that a pass of depth alone matches one of colour

// What takes the vertex's blade back to the last frame: its bend in XY, and its curve in Z.
vec3 pose_change = vec3(0.0);

// OpenGL 4.3 promises no storage blocks to a vertex shader, so the records come as attributes.
layout(location = 0) in uvec3 instance[PARTS];

Blade recorded_blade(uvec3 parts[PARTS]) {
#if WITH_MOTION
    pose_change = uintBitsToFloat(parts[RECORD_PARTS]);
#endif
    return unpack_blade(parts[0], parts[1], parts[2]);
}

Blade instanced_blade() {
    return recorded_blade(instance);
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

Leaf leaf_of(Blade blade, vec3 face, float t, vec3 to_eye) {
    return Leaf(blade.albedo, mix(mean_face(to_eye), face, blade.contrast), normal_from_xz(blade.slope), blade.contrast,
                mix(blade.openness.x, blade.openness.y, t), blade.gloss);
}

Light light_on(Blade blade, float t) {
    return Light(mix(blade.sun.x, blade.sun.y, t), blade.sky);
}

// A vertex hands its pixels a square root of the light, or what the screen will show. Along a blade
// either changes at a nearly steady rate, so three rows of vertices are enough.
vec3 encode_shade(vec3 light) {
    return MODE == MODE_DISPLAY && !HAS_OUTPUT_HOOK ? for_display(light) : sqrt(max(light, 0.0));
}

// Of a point on the plant, in eye space.
vec3 shade_blade(Blade blade, vec3 face, float t, vec3 from_eye) {
    if (MODE == MODE_SURVEY) return vec3(0.0);
    if (HAS_DEBUG) {
        // The record holds the debug colour, except in the two views that vary along a blade.
        if (frame.view.debug_view == VIEW_HEIGHT) return vec3(t);
        if (frame.view.debug_view == VIEW_NORMALS) return 0.5 + 0.5 * safe_normalize(face);
        return blade.albedo * (0.7 + 0.3 * t);
    }
    vec3 to_eye = way_to_eye(from_eye);
    return encode_shade(add_fog(shade_leaf(leaf_of(blade, face, t, to_eye), light_on(blade, t), to_eye), from_eye, to_eye));
}

Blade in_last_frame(Blade blade) {
    blade.bend += pose_change.xy;
    blade.curve += pose_change.z;
    return blade;
}

// Puts the vertex on screen. It is carried by the spine at `t`.
void place_vertex(Blade blade, vec3 face, float t, vec3 from_eye) {
    gl_Position = frame.view.clip_from_eye * vec4(from_eye, 1.0);
#if MODE == MODE_SURVEY
    surveyed_point = vec4(255.0 * blade.albedo.x, from_eye.y, mix(blade.openness.x, blade.openness.y, t), dot(face, way_to_eye(from_eye)));
#elif WITH_MOTION
    Leaf leaf = leaf_of(blade, face, t, way_to_eye(from_eye));
    surface_albedo = vec4(shaded_albedo(leaf), blade.sky);
    surface_normal = lighting_normal(leaf);
    surface_from_eye = from_eye;
    surface_step = spine_at(in_last_frame(blade), t) - spine_at(blade, t);
#endif
}
#endif
