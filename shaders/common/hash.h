// The hash behind everything random, on the CPU and the GPU.
#ifndef COMMON_HASH_H
#define COMMON_HASH_H
#include "common/types.h"

// Each bit of the input flips about half the bits of the result.
SHARED_FUNCTION Uint hash_bits(Uint bits) {
    bits = (bits ^ (bits >> 16u)) * 0x85ebca6bu;
    bits = (bits ^ (bits >> 13u)) * 0xc2b2ae35u;
    return bits ^ (bits >> 16u);
}

// From 0 up to, but not, 1.
SHARED_FUNCTION float unit_from_bits(Uint bits) {
#ifdef GL_core_profile
    return float(int(bits >> 8u)) / 16777216.0f;
#else
    return (float)(bits >> 8u) / 16777216.0f;
#endif
}

#endif
