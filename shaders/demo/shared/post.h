// What the CPU and the post effects' shaders must agree on.
#ifndef SHARED_POST_H
#define SHARED_POST_H

#define POST_BLOOM_UNIT 1 // the one after UNIT_PASS

// Uniform locations
#define BLOOM_STEP 0 // in texture coordinates: a texel of the bloom, or one along the blur
#define BLOOM_TAPS 1
#define POST_STRENGTHS 0 // bloom, contrast, saturation, vignette
#define POST_SHADOW_TINT 1
#define POST_LIGHT_TINT 2

#endif
