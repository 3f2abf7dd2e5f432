// 16-bit floats.
#pragma once
#include <math.h>
#include <stdint.h>

// Reads the low 16 bits.
static inline float float_from_half(uint32_t half) {
    const int exponent = (int)(half >> 10 & 31);
    const float mantissa = (float)(half & 1023);
    const float size = exponent == 31 ? (mantissa == 0 ? INFINITY : NAN)
                       : exponent     ? ldexpf(1024 + mantissa, exponent - 25)
                                      : ldexpf(mantissa, -24);
    return half & 0x8000 ? -size : size;
}
