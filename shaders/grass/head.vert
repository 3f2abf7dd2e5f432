// A seed head or a flower: one quad at the tip of its stem.
#include "grass/lib/blade.glsl"

out vec2 place; // from -1 to 1 across the quad
flat out vec3 bright, dark, dark_tint;
flat out vec2 shape; // 1 for a flower; the share of the quad's half-width that a pixel spans

void main() {
    Blade blade = instanced_blade();
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    bool flower = blade.head == HEAD_FLOWER;
    vec3 tip = eye_space(blade.root) + spine_at(blade, 1.0), to_eye = way_to_eye(tip);
    vec3 along = tangent_at(blade, 1.0), centre = tip + along * (0.4 * blade.width);
    vec3 across = safe_normalize(cross(along, to_eye)), face = cross(across, along);
    vec2 half_size = blade.width * vec2(0.095, 0.5);
    if (flower) {
        // It looks up and a little towards the eye, so that it is never a mere line.
        face = safe_normalize(0.8 * along + 0.4 * vec3(blade.facing.x, 0.0, blade.facing.y) + 0.8 * to_eye);
        across = safe_normalize(cross(face, vec3(blade.facing.x, -0.3, blade.facing.y)));
        along = cross(face, across);
        centre = tip + face * (0.1 * blade.width);
        half_size = vec2(0.5 * blade.width);
    }
    vec3 offset = centre + across * (place.x * half_size.x) + along * (place.y * half_size.y);
    place_vertex(blade, face, 1.0, offset);

    Blade heart = blade;
    heart.albedo = flower ? mix(blade.albedo, vec3(0.8, 0.55, 0.08), 0.8 * blade.contrast)
                          : blade.albedo * (1.0 - 0.25 * blade.contrast);
    bright = shade_blade(blade, face, HAS_DEBUG ? 1.0 : 0.9, tip);
    dark = HAS_DEBUG ? bright : shade_blade(heart, face, 0.9, tip);
    dark_tint = heart.albedo / max(blade.albedo, 1e-3);
    shape = vec2(flower, length(line_of_sight(frame.view.sight, tip)) * frame.view.sight.pixel_angle / (half_size.x + 1e-6));
}
