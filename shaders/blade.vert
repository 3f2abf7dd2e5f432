// A blade lit at its vertices. VARIANT is its list: four triangles, or one in the distance.
#include "lib/strip.glsl"

out vec3 screen_colour;

void main() {
    bool far = VARIANT == LIST_FAR;
    float t = float(gl_VertexID >> 1) * (far ? 1.0 : 0.5), edge = float(gl_VertexID & 1) - 0.5;
    // The one triangle lies along the arch, not under it, so its base is set back and its tip carried on.
    vec3 foot = vec3(bend.x, 0.0, bend.y) * (-0.3 * size.x * form.x), tip = spine_at(1.0) * TRIANGLE_LENGTH;
    // XYZ: the spine. W: the share of the root's width.
    vec4 straight = vec4(mix(foot, tip, t), TRIANGLE_WIDTH * (1.0 - t));
    vec4 section = far ? straight : mix(vec4(spine_at(t), blade_taper(t)), straight, form.y);

    Strip strip = strip_about(0.5 * size.x * UP);
    vec3 offset = strip.base + section.xyz + strip.spread * (edge * size.y * section.w);
    gl_Position = frame.view.clip_from_eye * vec4(offset, 1.0);
    screen_colour = strip_colour(strip, far ? tilted(1.0) : tangent_at(t), 2.0 * edge * min(section.w, 1.0), t, offset);
}
