// A blade as a strip of triangles, lit at its vertices. VARIANT is its list: six segments right by
// the camera, two for the field, and one triangle in the distance.
#include "lib/blade.glsl"

const int SEGMENTS = VARIANT == LIST_FINE ? FINE_SEGMENTS : VARIANT == LIST_BLADE ? 2 : 1;
const float BLUNT_TIP = 0.07;
const float EDGE_ON_WIDTH = 0.5; // the share of its width that a blade shows when edge-on

out vec3 screen_colour;
out vec2 rib; // across the blade from -1 to 1, and how much its midrib shows

// XYZ: the spine. W: the share of the root's width.
vec4 section_at(float t) {
    return vec4(spine_at(t), max(1.0 - t * t * t, BLUNT_TIP));
}

// The same on the next coarser mesh.
vec4 coarser_section_at(float t) {
    if (VARIANT != LIST_FINE) return vec4(spine_at(1.0) * t, TRIANGLE_WIDTH * (1.0 - t));
    float start = t < 0.5 ? 0.0 : 0.5;
    return mix(section_at(start), section_at(start + 0.5), 2.0 * (t - start));
}

// A blade seen edge-on would vanish, so it is spread across the line of sight.
vec3 thickened(vec3 side, vec3 to_eye) {
    vec3 across = safe_normalize(cross(tilted(1.0), to_eye));
    float shown = dot(side, across);
    return side + across * ((shown < 0.0 ? -EDGE_ON_WIDTH : EDGE_ON_WIDTH) * square(1.0 - abs(shown)));
}

void main() {
    float t = float(gl_VertexID >> 1) / float(SEGMENTS), edge = float(gl_VertexID & 1) - 0.5;
    float morph = VARIANT == LIST_FAR ? 1.0 : form.y;
    vec4 section = VARIANT == LIST_FAR ? coarser_section_at(t) : mix(section_at(t), coarser_section_at(t), morph);

    vec3 base = root - frame.view.eye, to_eye = safe_normalize(-base - 0.5 * size.x * UP);
    vec3 side = vec3(-facing.y, 0.0, facing.x);
    vec3 offset = base + section.xyz + thickened(side, to_eye) * (edge * size.y * section.w);
    gl_Position = frame.view.clip_from_eye * vec4(offset, 1.0);

    // The face that shows, fanned across the width as if the blade were rounded.
    vec3 face = safe_normalize(cross(side, VARIANT == LIST_FAR ? tilted(1.0) : tangent_at(t)));
    face *= clamp(6.0 * dot(face, to_eye), -1.0, 1.0);
    face = safe_normalize(face + side * (2.0 * edge * min(section.w, 1.0) * frame.light.roundness));
    screen_colour = HAS(FEATURE_DEBUG) ? debug_blade(face, t) : shade_blade(colour.rgb, face, t, offset);
    rib = vec2(2.0 * edge, (1.0 - morph) * saturate(size.y / (length(offset) * 8.0 * frame.view.pixel_angle)));
}
