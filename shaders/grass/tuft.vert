// A tuft's cards, carried by the spine of a blade and lit at their vertices. VARIANT is its
// list. On the way to LIST_FAR most cards narrow to nothing, and the rest straighten and widen.
#include "grass/lib/blade.glsl"
#include "grass/lib/crush.glsl"
#include "grass/lib/debug.glsl"
#include "grass/lib/shadow.glsl"
#include "grass/shared/tuft.h"

// See TuftVertex in src/grass/field/tuft.h.
layout(location = TUFT_CARD) in vec4 card;
layout(location = TUFT_STANCE) in vec4 stance;
layout(location = TUFT_FAR_CARD) in vec3 far_card;

centroid out vec3 shade;
out vec3 uv_and_detail; // Z: how much of the base colour's pattern shows through the haze
out vec2 sun_on_card;   // the change in brightness as the normal tilts along the texture's axes
#if WITH_MOTION
out mat2x3 card_axes; // the same for the normal itself
#endif

const float OPENING = 0.6; // of its length, from straight above; less if it is narrow
const float NORMAL_MAP_STRENGTH = 0.45;

// Turns a part of the mesh the way that the tuft faces, and lays it along the slope.
vec3 on_ground(Blade tuft, vec2 xz) {
    xz = mat2(tuft.facing.x, tuft.facing.y, -tuft.facing.y, tuft.facing.x) * xz;
    vec2 downhill = tuft.slope / max(normal_from_xz(tuft.slope).y, 0.75);
    return vec3(xz.x, -dot(downhill, xz), xz.y);
}

// Poses the tuft as it is where this card stands, and returns how flat that is trodden.
float trample_card(inout Blade tuft) {
    vec2 foot = tuft.root.xz + on_ground(tuft, stance.zw).xz * tuft.width, unused_facing = tuft.facing;
    Crush crush = crush_at(foot);
    Blade before = in_last_frame(tuft);
    trample_blade(foot, tuft.height, crush, 0.5 + stance.zw, NOW, unused_facing, tuft.bend, tuft.curve);
#if WITH_MOTION
    trample_blade(foot, tuft.height, crush, 0.5 + stance.zw, LAST_FRAME, unused_facing, before.bend, before.curve);
    pose_change = vec3(before.bend - tuft.bend, before.curve - tuft.curve);
#endif
    if (!HAS_DEBUG) tuft.albedo = crushed_albedo(tuft.albedo, crush);
    return crush.amount;
}

void main() {
    Blade tuft = instanced_blade();
    float trodden = trample_card(tuft);
    float t = card.z, edge = card.w, morph = VARIANT == LIST_FAR ? 1.0 : tuft.morph;
    vec3 base = eye_space(tuft.root), to_eye = way_to_eye(base + 0.5 * tuft.height * UP);
    vec3 side = on_ground(tuft, stance.xy), outwards = on_ground(tuft, vec2(stance.y, -stance.x));
    vec3 tip = spine_at(tuft, 1.0);
    // Upright cards would be thin lines from above, so the tuft opens as the eye rises over it.
    float opening = OPENING * min(tip.y, 0.42 * tuft.width) * to_eye.y * to_eye.y;
    vec3 opened = opening * (outwards - 0.3 * UP);
    vec3 along = safe_normalize(tip + opened + outwards * (0.15 * tuft.width));

    vec3 place = tip * t + (on_ground(tuft, far_card.xy) + side * (edge * far_card.z)) * tuft.width;
    if (VARIANT != LIST_FAR) {
        vec3 from_spine = (on_ground(tuft, card.xy) + side * (edge * TUFT_CARD_WIDTH)) * tuft.width;
        place = mix(spine_at(tuft, t) + from_spine, place, morph);
    }
    vec3 offset = base + place + opened * t;

    // A shadow's edge can cross a tuft, which the record's samples would not show.
    if (HAS_SHADOW_HOOK && MODE < MODE_DEPTH && VARIANT != LIST_FAR)
        tuft.sun = mix(min(tuft.sun, light_at(tuft.root + place).sun), tuft.sun, morph);
    // Cards are lit nearly alike, or they would show as the flat things that they are.
    vec3 face = safe_normalize(cross(side, along));
    face = 0.6 * to_eye + face * (0.5 * dot(face, to_eye));
    place_vertex(tuft, face, t, offset);
    shade = shade_blade(tuft, face, t, offset);
    if (VARIANT != LIST_FAR && t == 0.5) {
        vec3 ends = shade_blade(tuft, face, 0.0, offset) + shade_blade(tuft, face, 1.0, offset);
        shade = mix(shade, 0.5 * ends, morph);
    }
    uv_and_detail = vec3(edge + 0.5, 1.0 - t, exp(-2.0 * frame.light.fog_density * max(-dot(base, to_eye), 0.0)));
    sun_on_card = vec2(dot(side, frame.light.to_sun), dot(along, frame.light.to_sun)) *
                  (NORMAL_MAP_STRENGTH * tuft.sun.y * (1.0 - morph) * uv_and_detail.z);
#if WITH_MOTION
    card_axes = mat2x3(side, along) * (2.0 * NORMAL_MAP_STRENGTH * (1.0 - morph));
#endif
    if (HAS_DEBUG && frame.view.debug_view == VIEW_TRAMPLE)
        shade = debug_colour(Inputs(tuft.root, UP, light_on(tuft, t), 0.0, 0.0, trodden, t, VARIANT));
}
