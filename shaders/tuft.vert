// A tuft's cards, carried by the spine of a Blade record and lit at their vertices. VARIANT is its
// list. On the way to LIST_FAR most cards narrow to nothing, and the rest straighten and widen.
#include "lib/blade.glsl"
#include "shared/tuft.h"

// See TuftVertex in src/scene/tuft.h.
layout(location = 7) in vec4 card;
layout(location = 8) in vec2 card_across;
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

void main() {
    float t = card.z, edge = card.w, morph = VARIANT == LIST_FAR ? 1.0 : form.y;
    vec3 base = root - frame.view.eye, to_eye = safe_normalize(-base - 0.5 * size.x * UP);
    vec3 tip = spine_at(1.0), side = on_ground(card_across);
    vec3 outwards = on_ground(vec2(card_across.y, -card_across.x));
    // Upright cards would be thin lines from above, so the tuft opens as the eye rises over it.
    vec3 opened = (OPENING * min(size.x, 0.42 * size.y) * to_eye.y * to_eye.y) * (outwards - 0.3 * UP);
    vec3 along = safe_normalize(tip + opened + outwards * (0.15 * size.y));

    vec3 place = tip * t + (on_ground(far_card.xy) + side * (edge * far_card.z)) * size.y;
    if (VARIANT != LIST_FAR)
        place = mix(spine_at(t) + (on_ground(card.xy) + side * (edge * TUFT_CARD_WIDTH)) * size.y, place, morph);
    vec3 offset = base + place + opened * t;
    gl_Position = frame.view.clip_from_eye * vec4(offset, 1.0);

    // Cards are lit nearly alike, or they would show as the flat things that they are.
    vec3 face = safe_normalize(cross(side, along));
    face = 0.6 * to_eye + face * (0.5 * dot(face, to_eye));
    screen_colour = shade_blade(colour.rgb, face, t, offset);
    if (VARIANT != LIST_FAR && t == 0.5) {
        vec3 ends = shade_blade(colour.rgb, face, 0.0, offset) + shade_blade(colour.rgb, face, 1.0, offset);
        screen_colour = mix(screen_colour, 0.5 * ends, morph);
    }
    uv_and_detail = vec3(edge + 0.5, 1.0 - t, exp(-2.0 * frame.light.haze * length(base)));
    sun_on_card = vec2(dot(side, frame.light.to_sun), dot(along, frame.light.to_sun)) *
                  (NORMAL_MAP_STRENGTH * light.x * (1.0 - morph));
    if (HAS(FEATURE_DEBUG)) screen_colour = debug_blade(safe_normalize(face), t);
}
