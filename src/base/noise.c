#include "base/noise.h"

#include "base/random.h"

#include <math.h>

// The height at (dx, dy) of the random ramp through a lattice point.
static float ramp(int x, int y, int period, uint32_t seed, float dx, float dy) {
    const uint32_t wrap = (uint32_t)period - 1;
    const uint32_t bits = hash_bits(((uint32_t)x & wrap) + ((uint32_t)y & wrap) * 0x10001u + seed);
    return ((float)(bits & 0xffffu) / 32768.0f - 1) * dx +
           ((float)(bits >> 16) / 32768.0f - 1) * dy;
}

// Has no slope and no curvature at 0 and 1, so the lattice leaves no creases.
static float ease(float t) {
    return t * t * t * (10 + t * (6 * t - 15));
}

static int round_down(float value) {
    const int truncated = (int)value;
    return truncated - (value < (float)truncated);
}

float noise_gradient(float x, float y, int period, uint32_t seed) {
    const int column = round_down(x), row = round_down(y);
    const float dx = x - (float)column, dy = y - (float)row, across = ease(dx);
    seed = hash_bits(seed);
    const float near = ramp(column, row, period, seed, dx, dy) * (1 - across) +
                       ramp(column + 1, row, period, seed, dx - 1, dy) * across;
    const float far = ramp(column, row + 1, period, seed, dx, dy - 1) * (1 - across) +
                      ramp(column + 1, row + 1, period, seed, dx - 1, dy - 1) * across;
    return near + (far - near) * ease(dy);
}

float noise_fractal(float x, float y, int period, int octaves, float gain, uint32_t seed) {
    float sum = 0, total = 0, strength = 1;
    for (int octave = 0; octave < octaves; octave++) {
        sum += strength * noise_gradient(x, y, period << octave, seed * 16 + (uint32_t)octave);
        total += strength;
        strength *= gain;
        // The shift keeps the octaves' lattice points, where each is zero, from lining up.
        x = x * 2 + 0.37f;
        y = y * 2 + 0.61f;
    }
    return sum / total;
}
