// Measures of a picture's quality, in 8-bit levels. Pictures compared have the same channels.
#pragma once
#include "io/files/memory.h"

enum { PSNR_IDENTICAL = 100 }; // decibels; stands in for infinity

// Peak signal-to-noise ratio of two pictures of one size, in decibels.
double quality_psnr(const Image *a, const Image *b);
// Averages by area. The result is no larger than `picture`; release its pixels with free().
Image quality_shrink(const Image *picture, int width, int height);
// The PSNR once both are averaged down to 160 pixels across, where single blades no longer show and
// what is left is the field's tone. The reference has the picture's shape, at its size or more.
double quality_tone_score(const Image *picture, const Image *reference);
// The RMS of a - 2b + c over three frames of a steady turn. Smooth change cancels; popping stays.
double quality_flicker(const Image *a, const Image *b, const Image *c);
