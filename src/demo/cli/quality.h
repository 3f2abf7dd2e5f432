// Measures of a picture's quality, in 8-bit levels. Pictures compared have the same channels.
#pragma once
#include "io/files/memory.h"

enum { PSNR_IDENTICAL = 100 }; // decibels; stands in for infinity

// What a frame is held to. Flicker's is a share of that of the field with no thinning and no MSAA.
static const double TONE_TARGET_DB = 38, GRAIN_TARGET = 0.85, FLICKER_TARGET = 1.0 / 3;
static const double POPPING_TARGET = 0.5;

// Peak signal-to-noise ratio of two pictures of one size, in decibels.
double quality_psnr(const Image *a, const Image *b);
// Averages by area. The result is no larger than `picture`; release its pixels with free().
Image quality_shrink(const Image *picture, int width, int height);
// The PSNR once both are averaged down to 160 pixels across, where single blades no longer show and
// what is left is the field's tone. The reference has the picture's shape, at its size or more.
double quality_tone_score(const Image *picture, const Image *reference);
// Of the blocks of 40x40 pixels that have texture in the reference, the share whose fine contrast
// is between 3/4 and 4/3 of the reference's, or NaN if there are none. Both are RGB, and of one
// size.
double quality_grain_score(const Image *picture, const Image *reference);
// The RMS of a - 2b + c over three frames of a steady turn. Smooth change cancels; sparkle stays.
double quality_flicker(const Image *a, const Image *b, const Image *c);
// The same, of luma averaged over 16x16 pixels, at the worst three in a row of some RGB frames. A
// fade cancels, and the crawl of edges averages out. What appears or changes at once stays.
double quality_popping(const Image *frames, int count);
