// Cuts a near blade's curve and taper out of its triangles. Alpha becomes MSAA coverage.
#include "grass/lib/output.glsl"

in vec2 place;
centroid in vec3 left_shade, right_shade;
flat in vec3 outline;

void main() {
    float bow = outline.x, morph = outline.z, t = place.y;
    float from_joint = abs(2.0 * t - 1.0);
    float straight_taper = mix(blade_taper(0.5), t < 0.5 ? blade_taper(0.0) : blade_taper(1.0), from_joint);
    float half_width = outline.y * mix(blade_taper(t), straight_taper, morph);
    float across = place.x - 4.0 * bow * from_joint * (1.0 - from_joint);

    float pixels = inversesqrt(square(dFdx(place.x)) + square(dFdy(place.x)) + 1e-16); // a metre
    float coverage = saturate(min((half_width - abs(across)) * pixels + 0.5, 2.0 * half_width * pixels));
    if (has_soft_edges() ? coverage < 0.1 : abs(across) > half_width) discard;

    // A leaf is folded along its midrib, so one half takes more light than the other.
    float side = clamp(across / (half_width + 1e-9), -1.0, 1.0), fold = clamp(6.0 * side, -1.0, 1.0);
    float rib = (1.0 - morph) * saturate(0.25 * outline.y * pixels);
    float tint = 1.0 + rib * (0.06 * fold + 0.09 * abs(fold) - 0.08);
    write_pixel(mix(left_shade, right_shade, 0.5 + 0.5 * side) * tint, vec3(tint), vec3(0.0), has_soft_edges() ? coverage : 1.0);
}
