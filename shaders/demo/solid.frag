// Picks between a solid's sunlit and shaded colours. Variants mottle it, or cut it into leaves.
#include "demo/lib/frame.glsl"
#include "demo/lib/shadow.glsl"
#include "sward/field.glsl"

centroid in vec3 sunlit, shaded;
centroid in vec3 in_props_map;
centroid in vec4 in_near_map;
in vec3 place, outwards; // for SOLID_ROUGH
in vec3 corners;         // for SOLID_LEAVES: the weight of each of the triangle's
in float over_ground;
layout(location = 0) out vec4 pixel;

// Noise with features `metres` apart, laid on along the axis nearest the normal. From -0.5 to 0.5.
vec3 noise_at(float metres) {
    vec3 at = place / (metres * float(NOISE_FINE_FEATURES)), lean = abs(outwards);
    at.y *= 0.6; // rain and growth both leave upright streaks
    vec2 uv = lean.y > max(lean.x, lean.z) ? at.xz : lean.x > lean.z ? at.zy : at.xy;
    // Derivatives of `uv` would jump where the axis changes.
    float texels = 0.5 * length(fwidth(at)) * float(textureSize(noise_map, 0).x);
    return textureLod(noise_map, uv, log2(texels + 1e-6)).gba - 0.5;
}

// Grain, thin cracks, and pale spots of lichen.
vec3 mottle() {
    vec3 broad = noise_at(0.13), fine = noise_at(0.024);
    float cracks = (1.0 - smoothstep(0.0, 0.1, abs(broad.y + 0.3 * fine.y))) * saturate(0.3 + 3.0 * broad.z);
    float lichen = smoothstep(0.27, 0.36, broad.x + 0.45 * fine.z);
    return 0.98 + 0.28 * fine.x + 0.15 * broad.x - 0.25 * cracks + vec3(0.2, 0.2, 0.1) * lichen;
}

// Three pointed leaves, from the middle of the triangle to its corners. Once they are too small to
// make out, the triangle is left whole. RGB: a tint. A: coverage.
vec4 leaves() {
    float most = max(corners.x, max(corners.y, corners.z)), least = min(corners.x, min(corners.y, corners.z));
    float along = 1.5 * most - 0.5, aside = 1.0 - most - 2.0 * least;
    float inside = along * (1.0 - along) * (1.35 - 0.65 * along) - aside;
    float blur = length(fwidth(corners)) + 1e-6;
    // Under MSAA the pixel's centre can lie far outside a small triangle, and its weights with it.
    return vec4(vec3(0.92 + 0.25 * saturate(along)), saturate(0.5 + inside / blur + 2.0 * max(blur - 0.4, 0.0)));
}

void main() {
    pixel = vec4(sunlit, 1.0);
    if (VARIANT < SOLID_FINE) {
        float past_grass = HAS_TALL_GRASS ? sward_grass_shadow(place - frame.view.eye, over_ground) : 1.0;
        pixel.rgb = mix(shaded, sunlit, sun_on_solid(in_props_map, in_near_map) * past_grass);
    }
    if (VARIANT == SOLID_ROUGH) pixel.rgb *= mottle();
    if (VARIANT == SOLID_LEAVES) {
        pixel *= leaves();
        if (pixel.a < (frame.view.samples > 1 ? 0.1 : 0.5)) discard;
    }
    pixel.rgb *= pixel.rgb;
}
