// Tone-maps and averages a pixel's samples, then adds the bloom, grades, and darkens the corners. MODE
// is 1 if there is bloom.
#include "common/tone_map.glsl"
#include "demo/lib/scene.glsl"

layout(binding = POST_BLOOM_UNIT) uniform sampler2D bloom;
layout(location = POST_SAMPLES) uniform int any_samples;
layout(location = POST_STRENGTHS) uniform vec4 strengths;
layout(location = POST_SHADOW_TINT) uniform vec3 shadow_tint;
layout(location = POST_LIGHT_TINT) uniform vec3 light_tint;

in vec2 uv;
layout(location = 0) out vec4 pixel;

// Squares stand in for linear light. The glow fills a share of the room left below white.
vec3 with_bloom(vec3 colour) {
    vec3 glow = strengths.x * textureLod(bloom, uv, 0.0).rgb;
    return sqrt((colour * colour + glow) / (1.0 + glow));
}

// Contrast and tints leave black and white where they are, so neither clips.
vec3 graded(vec3 colour) {
    float luma = dot(colour, vec3(0.25, 0.65, 0.1));
    vec3 push = 4.0 * (strengths.y - 1.0) * (colour - 0.5) + mix(shadow_tint, light_tint, luma);
    return mix(vec3(luma), colour, strengths.z) + colour * (1.0 - colour) * push;
}

// Just under half a level either way, in a pattern with no low frequencies. It keeps the rounding
// to eight bits from making bands.
float dither() {
    return (fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5) / 260.0;
}

// The debug views are already in the colours that they are to be shown in.
vec3 resolved() {
    int samples = VARIANT == SAMPLES_ONE ? 1 : VARIANT == SAMPLES_FOUR ? 4 : any_samples;
    vec3 sum = vec3(0.0);
    for (int which = 0; which < samples; which++) {
        vec3 light = exposed_light(ivec2(gl_FragCoord.xy), which);
        sum += HAS_DEBUG ? sqrt(clamp(light, 0.0, 1.0)) : tone_map(light);
    }
    return sum / float(samples);
}

void main() {
    vec3 colour = resolved();
    if (MODE == 1) colour = with_bloom(colour);
    if (HAS_POST) {
        float outwards = 2.0 * dot(uv - 0.5, uv - 0.5); // 1 in the corners
        colour = graded(colour) * (1.0 - 0.7 * strengths.w * outwards * (0.35 + 0.65 * outwards));
    }
    pixel = vec4(HAS_DEBUG ? colour : colour + dither(), 1.0);
}
