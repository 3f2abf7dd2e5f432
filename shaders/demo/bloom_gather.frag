// Shrinks the scene to the bloom's size, keeping only its highlights.
#include "demo/lib/scene.glsl"

layout(location = BLOOM_STEP) uniform vec2 texel_size;
layout(location = BLOOM_TAPS) uniform int taps; // along each side of a texel

in vec2 uv;
layout(location = 0) out vec4 pixel;

const float KNEE = 0.35; // light below this doesn't bloom

void main() {
    vec3 sum = vec3(0.0);
    for (int y = 0; y < taps; y++)
        for (int x = 0; x < taps; x++) {
            vec2 within = (vec2(x, y) + 0.5) / float(taps) - 0.5;
            vec3 light = exposed_light(min(ivec2((uv + within * texel_size) * vec2(SCENE_SIZE)), SCENE_SIZE - 1), 0);
            float excess = max(dot(light, vec3(0.3, 0.55, 0.15)) - KNEE, 0.0);
            sum += light * (excess / (excess + 1.0));
        }
    pixel = vec4(sum / float(taps * taps), 1.0);
}
