// A repeating texture of what is about as small as a blade is wide.
//
// R and G are the thatch: how brightly dead straw shows, and how brightly low green leaves do. B is
// the streaks of grass/lib/grain.glsl, round 0.5, and A is its specks: one to each square of
// SPECK_SPACING texels.
#pragma once
#include "base/image.h"

// `image` is FINE_TEXELS square, with four channels, and all zeros.
void fine_noise_paint(const Image *image, uint32_t seed);
