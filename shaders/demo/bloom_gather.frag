// Shrinks the picture to the bloom's size, keeping only its highlights, in linear light.
#include "grass/shared/bindings.h"
#include "demo/shared/post.h"

layout(binding = UNIT_PASS) uniform sampler2D picture;
layout(location = BLOOM_STEP) uniform vec2 texel_size;
layout(location = BLOOM_TAPS) uniform int taps; // along each side of a texel

in vec2 uv;
layout(location = 0) out vec4 pixel;

const float KNEE = 0.35; // light below this doesn't bloom

// Undoes tone_map(). White could have been any brightness, so it is taken to be about four.
vec3 light_behind(vec3 shown) {
    vec3 level = shown * shown;
    return level * inversesqrt(sqrt(1.004 - level * level * level * level));
}

void main() {
    vec3 sum = vec3(0.0);
    for (int y = 0; y < taps; y++)
        for (int x = 0; x < taps; x++) {
            vec2 within = (vec2(x, y) + 0.5) / float(taps) - 0.5;
            vec3 light = light_behind(textureLod(picture, uv + within * texel_size, 0.0).rgb);
            float excess = max(dot(light, vec3(0.3, 0.55, 0.15)) - KNEE, 0.0);
            sum += light * (excess / (excess + 1.0));
        }
    pixel = vec4(sum / float(taps * taps), 1.0);
}
