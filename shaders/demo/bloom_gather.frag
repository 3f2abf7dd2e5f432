// Shrinks the scene to the bloom's size, keeping only its highlights.
#include "common/math.glsl"
#include "demo/lib/scene.glsl"

layout(location = BLOOM_STEP) uniform vec2 texel_size;
layout(location = BLOOM_TAPS) uniform int taps; // along each side of a texel

in vec2 uv;
layout(location = 0) out vec4 pixel;

// Paper in the sun has a brightness of about 1, a cloud 2, and the sun's disc 25. The true sun is
// thousands of times brighter again, so what is well past DAZZLING counts for more than its light.
const float DAZZLING = 7.0, GAIN = 10.0;

vec3 glow_of(vec3 light) {
    float dazzle = square(square(dot(light, vec3(0.3, 0.55, 0.15)) / DAZZLING));
    return light * (GAIN * dazzle / (1.0 + dazzle));
}

void main() {
    vec3 sum = vec3(0.0);
    for (int y = 0; y < taps; y++)
        for (int x = 0; x < taps; x++) {
            vec2 within = (vec2(x, y) + 0.5) / float(taps) - 0.5;
            vec3 light = exposed_light(min(ivec2((uv + within * texel_size) * vec2(SCENE_SIZE)), SCENE_SIZE - 1), 0);
            sum += glow_of(light);
        }
    pixel = vec4(sum / float(taps * taps), 1.0);
}
