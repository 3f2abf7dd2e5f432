#include "demo/cli/quality.h"

#include "io/files/memory.h"

#include <assert.h>
#include <math.h>

enum { TONE_WIDTH = 160 };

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

double quality_flicker(const Image *a, const Image *b, const Image *c) {
    assert(value_count(a) == value_count(b) && value_count(a) == value_count(c));
    double sum = 0;
    for (size_t i = 0; i < value_count(a); i++) {
        int bend = a->pixels[i] - 2 * b->pixels[i] + c->pixels[i];
        sum += bend * bend;
    }
    return sqrt(sum / (double)value_count(a));
}
