// Cuts a card out by its alpha, and varies the vertices' light by the base colour and the normal map.
#include "grass/lib/frame.glsl"
#include "grass/shared/tuft.h"

layout(binding = UNIT_PASS) uniform sampler2D colour_and_alpha;
layout(binding = TUFT_NORMALS_UNIT) uniform sampler2D normals;
layout(location = TUFT_COLOUR_SCALE) uniform vec3 colour_scale;

in vec3 screen_colour;
in vec3 uv_and_detail;
in vec2 sun_on_card;
layout(location = 0) out vec4 pixel;

void main() {
    vec2 uv = uv_and_detail.xy;
    vec4 texel = texture(colour_and_alpha, uv);
    // The edge is made one pixel wide at any distance, and alpha-to-coverage then smooths it.
    float coverage = (texel.a - 0.5) / max(fwidth(texel.a), 1e-3) + 0.5;

    vec3 tint = mix(vec3(1.0), texel.rgb * colour_scale, HAS(FEATURE_DEBUG) ? 0.0 : uv_and_detail.z);
    if (VARIANT != LIST_FAR && !HAS(FEATURE_DEBUG))
        tint *= 1.0 + dot(2.0 * (texture(normals, uv).xy - SIGNED_ZERO), sun_on_card);
    if (coverage < (frame.view.samples > 1 ? 0.125 : 0.5)) discard;
    pixel = vec4(screen_colour * tint, coverage);
}
