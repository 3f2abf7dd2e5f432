// What the CPU and the post effects' shaders must agree on.
#ifndef DEMO_SHARED_POST_H
#define DEMO_SHARED_POST_H

#define POST_BLOOM_UNIT 1 // the one after UNIT_PASS

// The VARIANT of a shader that reads the scene. The usual count has its loop unrolled.
#define SAMPLES_ONE 0
#define SAMPLES_FOUR 1
#define SAMPLES_ANY 2
#define SAMPLINGS 3

// Uniform locations
#define BLOOM_STEP 0 // in texture coordinates: a texel of the bloom, or one along the blur
#define BLOOM_TAPS 1
#define POST_STRENGTHS 0 // bloom, contrast, saturation, vignette
#define POST_SHADOW_TINT 1
#define POST_LIGHT_TINT 2
#define POST_EXPOSURE 3
#define POST_SAMPLES 4
#endif
