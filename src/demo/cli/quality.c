#include "demo/cli/quality.h"

#include "io/files/memory.h"

#include <assert.h>
#include <math.h>

enum { TONE_WIDTH = 160 };
enum { POPPING_CELL = 16 };                   // pixels a side
enum { GRAIN_BLOCK = 40, GRAIN_CELL = 4 };    // pixels a side
static const double GRAIN_TEXTURED = 1.5;     // levels of fine contrast
static const double GRAIN_LATITUDE = 4.0 / 3; // a factor either way

static size_t value_count(const Image *image) {
    return (size_t)image->width * (size_t)image->height * (size_t)image->channels;
}

double quality_psnr(const Image *a, const Image *b) {
    assert(value_count(a) == value_count(b));
    double sum = 0;
    for (size_t i = 0; i < value_count(a); i++) {
        int difference = a->pixels[i] - b->pixels[i];
        sum += difference * difference;
    }
    if (sum == 0) return PSNR_IDENTICAL;
    return fmin(10 * log10(255.0 * 255.0 * (double)value_count(a) / sum), PSNR_IDENTICAL);
}

// How much of the pixel that starts at `pixel` lies between `from` and `to`.
static double overlap(int pixel, double from, double to) {
    return fmin(pixel + 1, to) - fmax(pixel, from);
}

static void average_box(const Image *picture, double left, double top, double right, double bottom,
                        uint8_t *average) {
    double sums[4] = {0};
    for (int y = (int)top; y < bottom; y++)
        for (int x = (int)left; x < right; x++) {
            double weight = overlap(x, left, right) * overlap(y, top, bottom);
            size_t index = ((size_t)y * picture->width + x) * picture->channels;
            for (int c = 0; c < picture->channels; c++)
                sums[c] += weight * picture->pixels[index + c];
        }
    for (int c = 0; c < picture->channels; c++)
        average[c] = (uint8_t)lround(sums[c] / ((right - left) * (bottom - top)));
}

Image quality_shrink(const Image *picture, int width, int height) {
    assert(width <= picture->width && height <= picture->height);
    Image small = {width, height, picture->channels, NULL};
    small.pixels = allocate(value_count(&small), 1);
    double across = picture->width, down = picture->height;
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            average_box(picture, x * across / width, y * down / height, (x + 1) * across / width,
                        (y + 1) * down / height,
                        small.pixels + ((size_t)y * width + x) * small.channels);
    return small;
}

double quality_tone_score(const Image *picture, const Image *reference) {
    int width = picture->width < TONE_WIDTH ? picture->width : TONE_WIDTH;
    int height = (picture->height * width + picture->width - 1) / picture->width;
    Image a = quality_shrink(picture, width, height);
    Image b = quality_shrink(reference, width, height);
    double score = quality_psnr(&a, &b);
    free(a.pixels);
    free(b.pixels);
    return score;
}

// Rec. 601, rounded to a level.
static int luma_at(const Image *picture, int x, int y) {
    const uint8_t *rgb = picture->pixels + ((size_t)y * picture->width + x) * picture->channels;
    return (299 * rgb[0] + 587 * rgb[1] + 114 * rgb[2] + 500) / 1000;
}

// Where a square ends, which the picture's edge may cut short.
static int end_of(int start, int side, int edge) {
    return start + side < edge ? start + side : edge;
}

// The sum of the squares of its pixels' differences from their mean.
static double cell_scatter(const Image *picture, int left, int top) {
    double sum = 0, squares = 0, count = 0;
    for (int y = top; y < end_of(top, GRAIN_CELL, picture->height); y++)
        for (int x = left; x < end_of(left, GRAIN_CELL, picture->width); x++) {
            const int luma = luma_at(picture, x, y);
            sum += luma;
            squares += luma * luma;
            count++;
        }
    return squares - sum * sum / count;
}

// The RMS, over a block, of what averaging each of its cells would take away.
static double fine_contrast(const Image *picture, int left, int top) {
    const int right = end_of(left, GRAIN_BLOCK, picture->width);
    const int bottom = end_of(top, GRAIN_BLOCK, picture->height);
    double scatter = 0;
    for (int y = top; y < bottom; y += GRAIN_CELL)
        for (int x = left; x < right; x += GRAIN_CELL)
            scatter += cell_scatter(picture, x, y);
    return sqrt(scatter / ((right - left) * (bottom - top)));
}

double quality_grain_score(const Image *picture, const Image *reference) {
    assert(picture->width == reference->width && picture->height == reference->height);
    assert(picture->channels >= 3 && reference->channels >= 3);
    int textured = 0, alike = 0;
    for (int top = 0; top < picture->height; top += GRAIN_BLOCK)
        for (int left = 0; left < picture->width; left += GRAIN_BLOCK) {
            const double wanted = fine_contrast(reference, left, top);
            if (wanted <= GRAIN_TEXTURED) continue;
            const double ratio = fine_contrast(picture, left, top) / wanted;
            textured++;
            alike += ratio > 1 / GRAIN_LATITUDE && ratio < GRAIN_LATITUDE;
        }
    return textured > 0 ? (double)alike / textured : NAN;
}

double quality_flicker(const Image *a, const Image *b, const Image *c) {
    assert(value_count(a) == value_count(b) && value_count(a) == value_count(c));
    double sum = 0;
    for (size_t i = 0; i < value_count(a); i++) {
        int bend = a->pixels[i] - 2 * b->pixels[i] + c->pixels[i];
        sum += bend * bend;
    }
    return sqrt(sum / (double)value_count(a));
}

// Of three frames' luma, the mean of a - 2b + c over a cell.
static double cell_bend(const Image frames[3], int left, int top) {
    double sum = 0, count = 0;
    for (int y = top; y < end_of(top, POPPING_CELL, frames->height); y++)
        for (int x = left; x < end_of(left, POPPING_CELL, frames->width); x++) {
            sum += luma_at(&frames[0], x, y) - 2 * luma_at(&frames[1], x, y) +
                   luma_at(&frames[2], x, y);
            count++;
        }
    return sum / count;
}

double quality_popping(const Image *frames, int count) {
    double worst = 0;
    for (int first = 0; first + 3 <= count; first++) {
        double squares = 0, cells = 0;
        for (int top = 0; top < frames->height; top += POPPING_CELL)
            for (int left = 0; left < frames->width; left += POPPING_CELL) {
                squares += pow(cell_bend(frames + first, left, top), 2);
                cells++;
            }
        worst = fmax(worst, sqrt(squares / cells));
    }
    return worst;
}
