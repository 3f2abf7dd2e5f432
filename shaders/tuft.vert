// A tuft's cards, carried by the spine of a Blade record and lit at their vertices. VARIANT is its
// list. On the way to LIST_FAR most cards narrow to nothing, and the rest straighten and widen.
#include "lib/blade.glsl"
#include "lib/trample.glsl"
#include "shared/tuft.h"

// See TuftVertex in src/scene/tuft.h.
layout(location = 7) in vec4 card;
layout(location = 8) in vec4 stance;
layout(location = 9) in vec3 far_card;

out vec3 screen_colour;
out vec3 uv_and_detail; // Z: how much of the base colour's pattern shows through the haze
out vec2 sun_on_card;   // the change in brightness as the normal tilts along the texture's axes

const float OPENING = 0.6; // of its length, from straight above; less if it is narrow
const float NORMAL_MAP_STRENGTH = 0.45;

// Turns a part of the mesh the way that the tuft faces, and lays it along the slope.
vec3 on_ground(vec2 xz) {
    xz = mat2(facing.x, facing.y, -facing.y, facing.x) * xz;
    vec2 downhill = facing.zw / max(normal_from_xz(facing.zw).y, 0.75);
    return vec3(xz.x, -dot(downhill, xz), xz.y);
}

struct Card {
    vec3 side, outwards;
    vec2 bend;
    float curve;
    Crush crush;
};

// The tuft's pose, trampled where this card stands.
Card posed_card() {
    vec2 foot = root.xz + on_ground(stance.zw).xz * size.y, unused_facing = facing.xy;
    Card posed = Card(on_ground(stance.xy), on_ground(vec2(stance.y, -stance.x)), bend, form.x, crush_at(foot));
    trample_blade(foot, size.x, posed.crush, 0.5 + stance.zw, unused_facing, posed.bend, posed.curve);
    return posed;
}

void main() {
    float t = card.z, edge = card.w, morph = VARIANT == LIST_FAR ? 1.0 : form.y;
    vec3 base = root - frame.view.eye, to_eye = safe_normalize(-base - 0.5 * size.x * UP);
    Card posed = posed_card();
    vec3 tip = spine_at(posed.bend, posed.curve, 1.0), side = posed.side;
    // Upright cards would be thin lines from above, so the tuft opens as the eye rises over it.
    float opening = OPENING * min(tip.y, 0.42 * size.y) * to_eye.y * to_eye.y;
    vec3 opened = opening * (posed.outwards - 0.3 * UP);
    vec3 along = safe_normalize(tip + opened + posed.outwards * (0.15 * size.y));

    vec3 place = tip * t + (on_ground(far_card.xy) + side * (edge * far_card.z)) * size.y;
    if (VARIANT != LIST_FAR) {
        vec3 from_spine = (on_ground(card.xy) + side * (edge * TUFT_CARD_WIDTH)) * size.y;
        place = mix(spine_at(posed.bend, posed.curve, t) + from_spine, place, morph);
    }
    vec3 offset = base + place + opened * t;
    gl_Position = frame.view.clip_from_eye * vec4(offset, 1.0);

    vec3 albedo = crushed_albedo(colour.rgb, posed.crush);
    // A shadow's edge can cross a tuft, which the record's one sample would not show.
    Light lit = Light(light.x, light.y);
    if (HAS(FEATURE_SHADOWS) && VARIANT != LIST_FAR) lit.sun = mix(light_at(root + place).sun, lit.sun, morph);
    // Cards are lit nearly alike, or they would show as the flat things that they are.
    vec3 face = safe_normalize(cross(side, along));
    face = 0.6 * to_eye + face * (0.5 * dot(face, to_eye));
    screen_colour = shade_blade(albedo, face, t, offset, lit);
    if (VARIANT != LIST_FAR && t == 0.5) {
        vec3 ends = shade_blade(albedo, face, 0.0, offset, lit) + shade_blade(albedo, face, 1.0, offset, lit);
        screen_colour = mix(screen_colour, 0.5 * ends, morph);
    }
    uv_and_detail = vec3(edge + 0.5, 1.0 - t, exp(-2.0 * frame.light.haze * length(base)));
    sun_on_card = vec2(dot(side, frame.light.to_sun), dot(along, frame.light.to_sun)) *
                  (NORMAL_MAP_STRENGTH * lit.sun * (1.0 - morph));
    if (HAS(FEATURE_DEBUG)) screen_colour = debug_blade(safe_normalize(face), t);
    if (HAS(FEATURE_DEBUG) && frame.view.debug_view == DEBUG_TRAMPLE)
        screen_colour = debug_colour(Inputs(root, UP, 0.0, 0.0, posed.crush.amount, t, VARIANT));
}
