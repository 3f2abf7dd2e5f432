// Blurs along one axis, with a narrow bell on a wide one: a bright core and a long, faint skirt.
#include "demo/shared/bindings.h"
#include "demo/shared/post.h"

layout(binding = POST_BLOOM_UNIT) uniform sampler2D bloom;
layout(location = BLOOM_STEP) uniform vec2 texel_step;

in vec2 uv;
layout(location = 0) out vec4 pixel;

const int TAPS_A_SIDE = 9; // each lies between two texels, and so reads both

void main() {
    vec4 sum = vec4(textureLod(bloom, uv, 0.0).rgb, 1.0);
    for (int tap = 0; tap < TAPS_A_SIDE; tap++) {
        float texels = 1.5 + 2.0 * float(tap);
        float weight = exp(-texels * texels / 8.0) + exp(-texels * texels / 60.0);
        vec3 pair = textureLod(bloom, uv + texels * texel_step, 0.0).rgb + textureLod(bloom, uv - texels * texel_step, 0.0).rgb;
        sum += vec4(pair, 2.0) * weight;
    }
    pixel = sum / sum.a;
}
