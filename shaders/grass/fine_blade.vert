// A blade right by the camera. It is the same four triangles, drawn wide enough for fine_blade.frag
// to cut a smooth curve out of them.
#include "grass/lib/strip.glsl"

const float TAPER_BULGE = 0.11; // the most that the true taper stands outside the straight edges

out vec2 place; // metres across from the straight spine, and the weight along it
centroid out vec3 left_shade, right_shade;
flat out vec3 outline; // metres: the bow, and half the root's width; then the morph to straight edges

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
    float half_width = 0.5 * blade.width, taper = blade_taper(t);
    float soft_edge = 0.7 * length(line_of_sight(frame.view.sight, spine)) * frame.view.sight.pixel_angle * abs(per_shown);
    float reach = half_width * (taper + TAPER_BULGE) + max(edge * bow, 0.0) + soft_edge;

    place = vec2(edge * reach, t);
    outline = vec3(bow, half_width, morph);
    vec3 left = strip_face(strip, tangent_at(blade, t), -taper), right = strip_face(strip, tangent_at(blade, t), taper);
    place_vertex(blade, edge < 0.0 ? left : right, t, spine + strip.spread * place.x);
    left_shade = shade_blade(blade, left, t, spine);
    right_shade = shade_blade(blade, right, t, spine);
}
