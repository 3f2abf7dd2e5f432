#include "io/elevation/voids.h"

#include "io/files/memory.h"

#include <math.h>

static const float MARKS[] = {-99999, -32768, -32767, -9999, -999, 9999, 32767, 65535};
// Leaves room for a float map in metres or feet, and none for one read in the wrong byte order.
static const float LARGEST_HEIGHT = 100000;
static const float END_OF_FLOATS = 1e30f; // the largest float is a mark too, however it was rounded

bool is_void_mark(float value) {
    for (size_t i = 0; fabsf(value) >= 999 && i < COUNT_OF(MARKS); i++)
        if (value == MARKS[i]) return true;
    return false;
}

static bool is_void(const Raster *heights, float value) {
    return !(fabsf(value) < END_OF_FLOATS) || value == heights->no_data;
}

// A sea bed or a summit may reach one of the marks, so a mark is a void only if it lies well apart
// from all the other heights. Turns the voids into NaN, and gives their number.
static size_t mark_voids(Raster *heights) {
    float *samples = heights->values, low = INFINITY, high = -INFINITY;
    const size_t count = raster_pixels(heights);
    bool suspect = false;
    for (size_t i = 0; i < count; i++) {
        if (is_void(heights, samples[i]) || is_void_mark(samples[i])) {
            suspect = true;
            continue;
        }
        low = samples[i] < low ? samples[i] : low;
        high = samples[i] > high ? samples[i] : high;
    }
    const float apart = fmaxf(500, (high - low) / 4);
    size_t voids = 0;
    for (size_t i = 0; suspect && i < count; i++) {
        const float value = samples[i];
        const bool stray = value < low - apart || value > high + apart;
        if (!is_void(heights, value) && !(stray && is_void_mark(value))) continue;
        samples[i] = NAN;
        voids++;
    }
    return voids;
}

// Half the size each way: the mean of the heights in each square of four, or NaN if it has none.
static float *halve(const float *samples, int width, int height) {
    const int columns = (width + 1) / 2, rows = (height + 1) / 2;
    float *half = allocate((size_t)columns * rows, sizeof *half);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            double sum = 0;
            int known = 0;
            for (int y = 2 * row; y < 2 * row + 2 && y < height; y++)
                for (int x = 2 * column; x < 2 * column + 2 && x < width; x++) {
                    const float value = samples[(size_t)y * width + x];
                    sum += isnan(value) ? 0 : value;
                    known += !isnan(value);
                }
            half[(size_t)row * columns + column] = known ? (float)(sum / known) : NAN;
        }
    return half;
}

// Sets each void to the mean of its four neighbours.
static void relax(float *samples, const bool *voids, int width, int height) {
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++, samples++)
            if (*voids++)
                *samples = (samples[x > 0 ? -1 : 0] + samples[x + 1 < width ? 1 : 0] +
                            samples[y > 0 ? -width : 0] + samples[y + 1 < height ? width : 0]) /
                           4;
}

// Stretches a membrane over each hole. Relaxing alone would take a pass for every sample of a
// hole's area, so it starts from the same map filled at half the size. Some sample must be known.
static void fill(float *samples, int width, int height) {
    enum { RELAXATIONS = 8 };
    const size_t count = (size_t)width * height;
    bool *voids = allocate(count, sizeof *voids), any = false;
    for (size_t i = 0; i < count; i++)
        any |= voids[i] = isnan(samples[i]);
    if (any) {
        const int columns = (width + 1) / 2;
        float *half = halve(samples, width, height);
        fill(half, columns, (height + 1) / 2);
        for (size_t i = 0; i < count; i++)
            if (voids[i]) samples[i] = half[i / width / 2 * columns + i % width / 2];
        free(half);
        for (int pass = 0; pass < RELAXATIONS; pass++)
            relax(samples, voids, width, height);
    }
    free(voids);
}

static bool check_heights(const Raster *heights, const char *name, Error *error) {
    const float *samples = heights->values;
    const float largest = LARGEST_HEIGHT * heights->full_scale;
    for (size_t i = 0; i < raster_pixels(heights); i++)
        if (fabsf(samples[i]) > largest)
            return fail(error, ERROR_INPUT,
                        "%s: the sample in column %d, row %d is %g, which is beyond the limit of "
                        "%g; for a headerless file, check terrain.raw_depth and "
                        "terrain.raw_byte_order",
                        name, (int)(i % heights->width), (int)(i / heights->width), samples[i],
                        largest);
    return true;
}

bool fill_voids(Raster *heights, const char *name, Notes *notes, Error *error) {
    const size_t voids = mark_voids(heights), count = raster_pixels(heights);
    if (voids == count)
        return fail(error, ERROR_INPUT, "%s: it has no heights: every sample is a void", name);
    if (!check_heights(heights, name, error)) return false;
    if (voids == 0) return true;
    fill(heights->values, heights->width, heights->height);
    note(notes, "%s: filled %d %s with no data from %s neighbours, of %d samples", name, (int)voids,
         voids == 1 ? "void" : "voids", voids == 1 ? "its" : "their", (int)count);
    return true;
}
