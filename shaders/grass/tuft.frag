// Cuts a card out by its alpha, and varies the vertices' light by the base colour and the normal map.
#include "grass/lib/output.glsl"
#include "grass/shared/tuft.h"

layout(binding = UNIT_TUFT_COLOUR) uniform sampler2D colour_and_alpha;
layout(binding = UNIT_TUFT_NORMALS) uniform sampler2D normals;

centroid in vec3 shade;
in vec3 uv_and_detail;
in vec2 sun_on_card;
#if WITH_MOTION
in mat2x3 card_axes;
#else
const mat2x3 card_axes = mat2x3(0.0);
#endif

void main() {
    vec2 uv = uv_and_detail.xy;
    vec4 texel = texture(colour_and_alpha, uv);
    // The edge is made one pixel wide at any distance, and alpha-to-coverage then smooths it.
    // Cards behind each other cover the same samples, which would thin the tips but for the extra 0.15.
    float coverage = (texel.a - 0.5) / max(fwidth(texel.a), 1e-3) + 0.65;

    vec3 pattern = HAS_DEBUG ? vec3(1.0) : texel.rgb * frame.grass.tuft_scale;
    vec3 tint = mix(vec3(1.0), pattern, uv_and_detail.z);
    vec2 tilt = vec2(0.0);
    if (VARIANT != LIST_FAR && !HAS_DEBUG) {
        tilt = 2.0 * (texture(normals, uv).xy - SIGNED_ZERO);
        tint *= 1.0 + dot(tilt, sun_on_card);
    }
    if (coverage < (has_soft_edges() ? 0.125 : 0.5)) discard;
    write_pixel(shade * tint, pattern, card_axes * tilt, has_soft_edges() ? coverage : 1.0);
}
