// The lighting of grass and ground.
#ifndef GRASS_LIGHTING
#define GRASS_LIGHTING
#include "grass/lib/canopy.glsl"

struct Light {
    float sun, sky; // the shares that arrive, from 0 to 1
};

// Wrap lighting. `facing` is N.L. The side away from the sun takes one tint and shadow another, so
// nothing goes black.
vec3 diffuse_light(float facing, Light light) {
    float lit = saturate((facing + frame.light.wrap) / (1.0 + frame.light.wrap));
    vec3 direct = mix(frame.light.shadow, mix(frame.light.opposite, frame.light.sun, lit), light.sun);
    return direct + frame.light.ambient * light.sky;
}

struct Leaf {
    vec3 albedo; // the square root of it
    vec3 face;   // the normal of the side that shows, faded towards mean_face() by the contrast
    vec3 ground_normal;
    float contrast; // 0 lights the leaf as the average of all those seen from here
    float openness; // see canopy.glsl
    float gloss;    // 0.5 in still air
};

// How much of a blade's normal is its own. The rest is the ground's, which shows the hills' shape.
const float OWN_NORMAL = 0.45;

// Not of unit length.
vec3 lighting_normal(Leaf leaf) {
    return mix(2.2 * leaf.ground_normal, leaf.face, OWN_NORMAL);
}

// This is a square root, so occlusion lifts with the square of height.
vec3 shaded_albedo(Leaf leaf) {
    return mix(frame.grass.root_albedo * (1.0 - 0.75 * frame.light.occlusion), leaf.albedo, leaf.openness);
}

// The linear light that a leaf sends to the eye.
vec3 shade_leaf(Leaf leaf, Light light, vec3 to_eye) {
    vec3 to_sun = frame.light.to_sun, albedo = square(shaded_albedo(leaf));
    float face_to_sun = dot(leaf.face, to_sun), facing = dot(lighting_normal(leaf), to_sun);

    // Light that has passed through a leaf keeps going forwards, and is yellower for it.
    float forwards = square(0.5 - 0.5 * dot(to_eye, to_sun));
    float through = frame.light.translucency * (0.5 - 0.5 * face_to_sun) * (0.15 + 0.9 * forwards * forwards);
    through *= 1.12 - albedo.g; // what a leaf reflects cannot pass through it as well
    vec3 halfway = safe_normalize(to_eye + to_sun);
    float lobe = square(square(saturate(dot(leaf.ground_normal, halfway))));
    float glint = mix(FIT_GLINT, 0.4 + 3.0 * square(square(dot(leaf.face, halfway))), leaf.contrast);
    float sheen = frame.light.sheen * leaf.gloss * leaf.gloss * glint * (0.025 + 0.16 * lobe * forwards);
    vec3 sun = frame.light.sun * light.sun;
    return albedo * (diffuse_light(facing, light) + sun * vec3(1.15, 1.05, 0.45) * through) +
           sun * (sheen * square(leaf.openness));
}

// Straw: the dry colour, bleached and browner.
vec3 dead_albedo() {
    return frame.grass.dry_albedo * vec3(1.1, 0.95, 1.05);
}

// Grass that lies away from the eye shows its glossy length, and grass that lies towards it shows its
// shaded underside. That makes mowing stripes, and why they swap as the camera turns round.
vec3 laid_albedo(vec3 albedo, vec2 lean, vec3 to_eye) {
    return albedo * (1.0 - 0.24 * dot(lean, to_eye.xz));
}

// The wind turns up the leaves' paler sides.
vec3 blown_albedo(vec3 albedo, float wind_mask) {
    return albedo * (1.0 + frame.wind.colour_shift * clamp(wind_mask, -0.6, 1.0) * vec3(0.5, 0.44, 0.55));
}

float blown_gloss(float wind_mask) {
    return saturate(0.5 + 0.6 * wind_mask);
}

#endif
