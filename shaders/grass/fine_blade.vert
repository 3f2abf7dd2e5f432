// A blade right by the camera. It is the same four triangles, drawn wide enough for fine_blade.frag
// to cut a smooth curve out of them.
#include "grass/lib/strip.glsl"

const float TAPER_BULGE = 0.11; // the most that the true taper stands outside the straight edges

out vec2 place; // metres across from the straight spine, and the weight along it
centroid out vec3 left_shade, right_shade;
flat out vec4 outline; // metres: the bow, and half the root's width. The morph to straight edges; 1 for a stem
flat out vec4 tip;     // RGB: what turns its colour to straw. A: its roll
out vec3 dapple;       // XY: its place in the shadows of the blades above. Z: how deep those are

// Light that comes through the blades overhead is broken into flecks. The pattern lies across the top
// of the grass and sways with it, so it is found by following the sun back up.
vec3 dapple_at(Blade blade, vec3 from_root, float t) {
    vec3 to_sun = frame.light.to_sun;
    vec2 xz = blade.root.xz + from_root.xz - 0.7 * spine_at(blade, t).xz - to_sun.xz * (from_root.y / max(to_sun.y, 0.6));
    vec2 uv = xz / (4.0 * frame.grass.thatch_size) + frame.grass.fleck_phase;
    // Low down, little of the light is the sun's. Nothing is over the tips.
    float under = (1.0 - smoothstep(0.6, 1.5, t * blade.openness.y)) * min(frame.grass.leaf_area, 1.0);
    return vec3(uv, frame.light.grass_shadow * light_on(blade, t).sun * under * (1.0 - blade.morph));
}

void main() {
    Blade blade = instanced_blade();
    float t = 0.5 * float(gl_VertexID >> 1), edge = float(gl_VertexID & 1) * 2.0 - 1.0, morph = blade.morph;
    vec3 joint = spine_at(blade, 0.5);
    Strip strip = strip_about(blade, mix(joint, 0.5 * blade.height * UP, morph));
    vec3 spine = strip.base + spine_at(blade, t);
    // Facing the eye, the strip cannot turn edge-on partway along, nor can perspective bend its bow.
    float shown = dot(strip.spread, strip.across), per_shown = shown / max(shown * shown, 0.2);
    strip.spread = mix(strip.across * shown, strip.spread, morph);

    // Each half is a parabola over its chord. With this bow, both leave the joint along the spine's
    // tangent as the eye sees it, so there is no kink from any side.
    float bow = 0.25 * (1.0 - morph) * dot(joint, strip.across) * per_shown;
    float half_width = 0.5 * blade.width, taper = blade_taper(t, blade.head != HEAD_NONE);
    float soft_edge = 0.7 * pixel_at(spine) * abs(per_shown);
    float reach = half_width * (taper + TAPER_BULGE) + max(edge * bow, 0.0) + soft_edge;

    place = vec2(edge * reach, t);
    outline = vec4(bow, half_width, morph, blade.head != HEAD_NONE);
    tip = vec4(min(dead_albedo() * 1.05 / (blade.albedo + 1e-3), 2.0), blade.roll);
    dapple = dapple_at(blade, spine - strip.base + strip.spread * place.x, t);
    vec3 left = strip_face(strip, tangent_at(blade, t), -taper), right = strip_face(strip, tangent_at(blade, t), taper);
    place_vertex(blade, edge < 0.0 ? left : right, t, spine + strip.spread * place.x);
    left_shade = shade_blade(blade, left, t, spine);
    right_shade = shade_blade(blade, right, t, spine);
}
