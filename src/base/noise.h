// Smooth seeded noise that repeats.
#pragma once
#include <stdint.h>

// Gradient noise with features one unit apart, within -1 to 1. `period` is a power of two.
float noise_gradient(float x, float y, int period, uint32_t seed);
// Octaves of it, each twice as fine and `gain` times as strong as the last; within -1 to 1.
float noise_fractal(float x, float y, int period, int octaves, float gain, uint32_t seed);
