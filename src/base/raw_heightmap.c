#include "base/raw_heightmap.h"

#include "base/image_file.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/text.h"

#include <math.h>
#include <string.h>

// Leaves room for a float map in metres, and none for one read in the wrong byte order.
static const float LARGEST_FLOAT_SAMPLE = 100000;

static float read_sample(Bytes file, size_t index, int bits, bool big_endian) {
    int count = bits / 8;
    const unsigned char *bytes = file.data + index * count;
    uint32_t word = 0;
    for (int i = 0; i < count; i++)
        word = word << 8 | bytes[big_endian ? i : count - 1 - i];
    if (bits == 16) return (float)word / 65535;
    float value;
    memcpy(&value, &word, sizeof value);
    return value;
}

// The side of the square that fills the file exactly, or 0.
static int square_side(Bytes file, int bits) {
    size_t side = (size_t)lround(sqrt((double)file.size * 8 / bits));
    return side * side * (size_t)(bits / 8) == file.size ? (int)side : 0;
}

// Integers read as floats are nearly all huge or tiny, so a square of sane floats is no accident.
static bool is_float_square(Bytes file, bool big_endian) {
    if (!square_side(file, 32)) return false;
    for (size_t i = 0; i < file.size / 4; i++) {
        float size = fabsf(read_sample(file, i, 32, big_endian));
        if (size != 0 && !(size > 1e-12f && size <= 2)) return false;
    }
    return true;
}

static int usual_bits(Bytes file, const char *name, const HeightmapLayout *layout) {
    const char *extension = path_extension(name);
    bool unsized_raw = text_matches(extension, ".raw") && !layout->width && !layout->height;
    if (text_matches(extension, ".r32")) return 32;
    if (text_matches(extension, ".r8")) return 8;
    return unsized_raw && is_float_square(file, layout->big_endian) ? 32 : 16;
}

static bool refuse_length(Bytes file, const char *name, const HeightmapLayout *given, int bits,
                          Error *error) {
    Text text = {0};
    if (given->width && given->height)
        text_add(&text, "%dx%d %d-bit samples, which take %.0f", given->width, given->height, bits,
                 (double)given->width * given->height * bits / 8);
    else if (given->width || given->height)
        text_add(&text, "a whole number of lines of %d %d-bit samples",
                 given->width + given->height, bits);
    else
        text_add(&text, "a square of %d-bit samples", bits);
    text_add(&text, "; if the file is complete, set terrain.raw_width, terrain.raw_height and "
                    "terrain.raw_depth to match it");
    for (int other = 8; other <= 32; other *= 2) {
        int side = square_side(file, other);
        if (side > 1)
            text_add(&text, " (it would be %dx%d with terrain.raw_depth = %s)", side, side,
                     other == 8    ? "8"
                     : other == 16 ? "16"
                                   : "float");
    }
    fail(error, ERROR_INPUT, "%s: %d bytes is not %s", name, (int)file.size, text.data);
    free(text.data);
    return false;
}

bool raw_heightmap_measure(Bytes file, const char *name, HeightmapLayout *layout, Error *error) {
    if (file.size == 0) return fail(error, ERROR_INPUT, "%s: the file is empty", name);
    int bits = layout->bits ? layout->bits : usual_bits(file, name, layout);
    size_t count = file.size / (size_t)(bits / 8);
    size_t width = (size_t)layout->width, height = (size_t)layout->height;
    if (!width) width = height ? count / height : (size_t)square_side(file, bits);
    if (!height) height = width ? count / width : 0;

    if (width * height * (size_t)(bits / 8) != file.size)
        return refuse_length(file, name, layout, bits, error);
    if (width > MAP_MAX_SIDE || height > MAP_MAX_SIDE)
        return fail(error, ERROR_INPUT, "%s: %dx%d is too large; the limit is %d a side", name,
                    (int)width, (int)height, MAP_MAX_SIDE);
    layout->width = (int)width;
    layout->height = (int)height;
    layout->bits = bits;
    return true;
}

float *raw_heightmap_samples(Bytes file, const char *name, const HeightmapLayout *layout,
                             Error *error) {
    size_t width = (size_t)layout->width, count = width * layout->height;
    float *samples = allocate(count, sizeof *samples);
    for (size_t i = 0; i < count; i++) {
        samples[i] = read_sample(file, i, layout->bits, layout->big_endian);
        if (fabsf(samples[i]) <= LARGEST_FLOAT_SAMPLE) continue;
        fail(error, ERROR_INPUT,
             "%s: the sample in column %d, row %d is %g, which is not a height (NaN, infinite or "
             "beyond %g); fill the holes in the map, or check terrain.raw_depth and "
             "terrain.raw_byte_order",
             name, (int)(i % width), (int)(i / width), samples[i], LARGEST_FLOAT_SAMPLE);
        free(samples);
        return NULL;
    }
    return samples;
}
