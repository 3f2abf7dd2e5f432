// Cuts a near blade's curve and taper out of its triangles, and adds what only shows up close.
// Alpha becomes MSAA coverage.
#include "grass/lib/output.glsl"
#include "grass/lib/taper.glsl"

in vec2 place;
centroid in vec3 left_shade, right_shade;
flat in vec4 outline;
flat in vec4 tip;
in vec3 dapple;

layout(binding = UNIT_NOISE) uniform sampler2D noise_map;

// A leaf is folded along its pale midrib, so one half takes more light than the other, and veins run
// beside it. `side` is from -1 to 1, and `pixels` is how many span half of it.
float ribs(float side, float pixels) {
    float midrib = saturate(1.0 - abs(side) * min(6.0, pixels)), veins = abs(2.0 * fract(2.5 * side + tip.a) - 1.0) - 0.5;
    return saturate(0.4 * pixels) * (0.07 * clamp(6.0 * side, -1.0, 1.0) + 0.2 * midrib - 0.035) + 0.16 * saturate(0.2 * pixels - 0.7) * veins;
}

void main() {
    float bow = outline.x, morph = outline.z, t = place.y;
    float from_joint = abs(2.0 * t - 1.0);
    bool stem = outline.w > 0.0;
    float straight_taper = mix(blade_taper(0.5, stem), blade_taper(step(0.5, t), stem), from_joint);
    float half_width = outline.y * mix(blade_taper(t, stem), straight_taper, morph);
    float across = place.x - 4.0 * bow * from_joint * (1.0 - from_joint);

    float pixels = inversesqrt(square(dFdx(place.x)) + square(dFdy(place.x)) + 1e-16); // a metre
    float coverage = saturate(min((half_width - abs(across)) * pixels + 0.5, 2.0 * half_width * pixels));
    float side = clamp(across / (half_width + 1e-9), -1.0, 1.0), close = HAS_DEBUG ? 0.0 : 1.0 - morph;
    vec4 flecks = texture(noise_map, dapple.xy), blotches = textureLod(noise_map, vec2(0.012 * side + tip.a, 0.2 * t), 0.0);

    // One in five has had its tip torn off, and half have dried back from theirs.
    float torn = stem ? 0.0 : saturate(5.0 * tip.a - 4.0), end = 1.0 - close * torn * (0.24 + 0.03 * side + 0.06 * blotches.g);
    if (t > end && torn > 0.0 || (has_soft_edges() ? coverage < 0.1 : abs(across) > half_width)) discard;
    float dried = max(0.55 * fract(9.0 * tip.a) - 0.25, 0.1 * torn) + 1e-3;
    float dry = saturate((t - end + 0.04 * abs(side)) / dried + 0.6 + 0.7 * blotches.b) * saturate(20.0 * dried) + 0.5 * saturate(12.0 * blotches.a - 11.0);
    vec3 tint = mix(vec3(1.0), tip.rgb, close * saturate(dry)) * (1.0 + close * (ribs(side, outline.y * pixels) + 0.1 * (blotches.g - 0.5)));

    float sunlit = HAS_GRASS_SHADOW && !HAS_DEBUG ? 1.0 + 0.62 * dapple.z * (smoothstep(0.35, 0.65, flecks.g) - 0.5) : 1.0;
    write_pixel(mix(left_shade, right_shade, 0.5 + 0.5 * side) * tint * sunlit, tint, vec3(0.0), has_soft_edges() ? coverage : 1.0);
}
