// How every pixel of grass is written, for each kind of target.
#ifndef GRASS_OUTPUT
#define GRASS_OUTPUT
#define VARYING in
#include "grass/lib/frame.glsl"
#include "grass/lib/surface.glsl"

#if MODE < MODE_DEPTH && !HAS_OUTPUT_HOOK
layout(location = 0) out vec4 pixel;
#if MODE == MODE_GBUFFER
layout(location = 1) out vec4 pixel_normal;
layout(location = 2) out vec4 pixel_motion;
#endif
#endif

// Alpha becomes MSAA coverage, except where it holds something else or nothing is written.
bool has_soft_edges() {
    return frame.target.samples > 1 && MODE < MODE_DEPTH && (MODE != MODE_GBUFFER || HAS_OUTPUT_HOOK);
}

#if MODE == MODE_SURVEY
#include "common/append.h"
#include "grass/shared/survey.h"

layout(std430, binding = STORAGE_OUTPUT) buffer Tallies {
    uint tallies[]; // of this angle
};

void tally_pixel() {
    float openness = surveyed_point.z, up = saturate(surveyed_point.y / frame.detail.survey_height);
    int at = (int(surveyed_point.x + 0.5) * SURVEY_SLICES + min(int(up * float(SURVEY_SLICES)), SURVEY_SLICES - 1)) * TALLY_WORDS;
    uvec4 sums = uvec4(max(vec4(1.0, openness, openness * openness, surveyed_point.w), 0.0) * TALLY_ONE + 0.5);
    for (int word = 0; word < TALLY_WORDS; word++) atomicAdd(tallies[at + word], sums[word]);
}
#elif WITH_MOTION
vec2 surface_motion() {
    vec4 now = frame.view.clip_from_eye * vec4(surface_from_eye, 1.0);
    vec4 before = frame.view.previous_clip_from_eye * vec4(surface_from_eye + surface_step, 1.0);
    return 0.5 * (now.xy / now.w - before.xy / max(before.w, 1e-6) - frame.view.jitter_motion);
}
#endif

// `shade` is from encode_shade(), `tint` multiplies the root of the surface's albedo, and `tilt` is
// added to its normal.
void write_pixel(vec3 shade, vec3 tint, vec3 tilt, float coverage) {
#if WITH_MOTION
    vec4 albedo = vec4(square(surface_albedo.rgb * tint), surface_albedo.a);
    vec3 normal = safe_normalize(surface_normal + tilt);
#endif
#if MODE == MODE_SURVEY
    tally_pixel();
#elif MODE == MODE_DEPTH
#elif HAS_OUTPUT_HOOK
    sward_output(SwardPixel(square(shade), albedo, normal, surface_motion(),
                            host_space(surface_from_eye + frame.view.sight.eye), saturate(coverage)));
#elif MODE == MODE_GBUFFER
    pixel = albedo;
    pixel_normal = vec4(0.5 + 0.5 * normal, 1.0);
    pixel_motion = vec4(surface_motion(), 0.0, 1.0);
#else
    pixel = vec4(MODE == MODE_DISPLAY ? shade : square(shade), saturate(coverage));
#endif
}
#endif
