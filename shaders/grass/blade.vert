// A blade lit at its vertices. VARIANT is its list: four triangles, or one in the distance.
#include "grass/lib/strip.glsl"

centroid out vec3 shade;

#if VARIANT == LIST_FAR
// An instance of three vertices would leave most of a shader core's lanes idle. So the far list is
// one long draw, whose vertices fetch their own records.
layout(binding = UNIT_RECORDS) uniform usamplerBuffer records;
layout(location = UNIFORM_WINDOW) uniform uvec2 window; // as in build.comp

Blade find_blade(out int vertex) {
    uint slot = uint(gl_VertexID) / 3u, in_window = slot - window.x;
    vertex = in_window < window.y ? gl_VertexID - 3 * int(slot) : 0; // outside it, a blade has no area
    int texel = PARTS * int(min(in_window, window.y - 1u));
    uvec3 parts[PARTS];
    for (int part = 0; part < PARTS; part++) parts[part] = texelFetch(records, texel + part).xyz;
    return recorded_blade(parts);
}
#else
Blade find_blade(out int vertex) {
    vertex = gl_VertexID;
    return instanced_blade();
}
#endif

void main() {
    bool far = VARIANT == LIST_FAR;
    int vertex;
    Blade blade = find_blade(vertex);
    float t = float(vertex >> 1) * (far ? 1.0 : 0.5), edge = float(vertex & 1) - 0.5;
    // The one triangle lies along the arch, not under it, so its base is set back and its tip carried on.
    vec3 foot = vec3(blade.bend.x, 0.0, blade.bend.y) * (-0.3 * blade.height * blade.curve);
    vec3 tip = spine_at(blade, 1.0) * TRIANGLE_LENGTH;
    // XYZ: the spine. W: the share of the root's width.
    vec4 straight = vec4(mix(foot, tip, t), TRIANGLE_WIDTH * (1.0 - t));
    vec4 section = far ? straight : mix(vec4(spine_at(blade, t), blade_taper(t, blade.head != HEAD_NONE)), straight, blade.morph);

    Strip strip = strip_about(blade, 0.5 * blade.height * UP);
    vec3 offset = strip.base + section.xyz + strip.spread * (edge * blade.width * section.w);
    vec3 tangent = far ? tilted(blade.bend, 1.0) : tangent_at(blade, t);
    vec3 face = strip_face(strip, tangent, 2.0 * edge * min(section.w, 1.0));
    place_vertex(blade, face, t, offset);
    shade = shade_blade(blade, face, t, offset);
}
