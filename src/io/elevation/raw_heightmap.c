#include "io/elevation/raw_heightmap.h"

#include "io/elevation/globe.h"
#include "io/files/byte_order.h"
#include "io/files/memory.h"
#include "io/files/path.h"
#include "io/files/text.h"

#include <ctype.h>
#include <math.h>
#include <string.h>

enum { ORDER_TRIALS = 1 << 16 }; // samples that are looked at to tell the byte order

bool raw_heightmap_is_named(const char *name) {
    return path_ends_in(name, ".r16 .raw .r32 .r8 .hgt");
}

static inline uint32_t word_at(Bytes file, size_t index, int bytes, ByteOrder order) {
    const unsigned char *first = file.data + index * bytes;
    return order == ORDER_BIG ? big_endian(first, bytes) : little_endian(first, bytes);
}

static float float_at(Bytes file, size_t index, ByteOrder order) {
    const uint32_t word = word_at(file, index, 4, order);
    float value;
    memcpy(&value, &word, sizeof value);
    return value;
}

// Other bytes read as floats are nearly all huge or tiny.
static bool is_sane(float value) {
    return value == 0 || (fabsf(value) > 1e-12f && fabsf(value) <= 1e5f);
}

// The side of the square that fills the file exactly, or 0.
static int square_side(Bytes file, int bits) {
    size_t side = (size_t)lround(sqrt((double)file.size * 8 / bits));
    return side * side * (size_t)(bits / 8) == file.size ? (int)side : 0;
}

// No length is a square of floats and of 16-bit samples too, but one of floats is also one of
// bytes.
static bool is_float_square(Bytes file, ByteOrder order) {
    if (!square_side(file, 32)) return false;
    size_t sane = 0;
    for (size_t i = 0; i < file.size / 4; i++)
        sane += is_sane(float_at(file, i, order));
    return sane * 10 >= file.size / 4 * 9; // the rest may be voids
}

static int usual_bits(Bytes file, const char *name, const HeightmapLayout *layout) {
    bool unsized_raw = path_ends_in(name, ".raw") && !layout->width && !layout->height;
    if (path_ends_in(name, ".r32")) return 32;
    if (path_ends_in(name, ".r8")) return 8;
    return unsized_raw && is_float_square(file, layout->order) ? 32 : 16;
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

// Fills in the width, height and bits that `layout` leaves at 0, and checks them against the file.
static bool measure(Bytes file, const char *name, HeightmapLayout *layout, Error *error) {
    int bits = layout->bits ? layout->bits : usual_bits(file, name, layout);
    size_t count = file.size / (size_t)(bits / 8);
    size_t width = (size_t)layout->width, height = (size_t)layout->height;
    if (!width) width = height ? count / height : (size_t)square_side(file, bits);
    if (!height) height = width ? count / width : 0;

    if (width * height * (size_t)(bits / 8) != file.size)
        return refuse_length(file, name, layout, bits, error);
    layout->width = (int)width;
    layout->height = (int)height;
    layout->bits = bits;
    return raster_check_size((int64_t)width, (int64_t)height, name, error);
}

// How unlike ground the samples are when read in this order: for floats, how many make no sense,
// and for integers, how sharply they bend from each to the next. Wrapping to 16 bits makes that the
// same for signed ones.
static double strangeness(Bytes file, int bits, ByteOrder order) {
    const size_t count = file.size / (size_t)(bits / 8), stride = count / ORDER_TRIALS | 1;
    double sum = 0;
    for (size_t i = 0; i + 2 < count; i += stride)
        sum += bits == 32
                   ? !is_sane(float_at(file, i, order))
                   : abs((int16_t)(word_at(file, i, 2, order) + word_at(file, i + 2, 2, order) -
                                   2 * word_at(file, i + 1, 2, order)));
    return sum;
}

// 8-bit heights in the high byte, with zeros in the low, would also look smoother if swapped.
static bool has_empty_first_bytes(Bytes file) {
    for (size_t i = 0; i < file.size; i += 2)
        if (file.data[i]) return false;
    return true;
}

static ByteOrder choose_order(Bytes file, const char *name, const HeightmapLayout *layout,
                              Notes *notes) {
    enum { FEWEST_SAMPLES = 64, PLAINLY = 2 };
    if (layout->order != ORDER_AUTO) return layout->order;
    if (layout->bits == 8 || layout->width * layout->height < FEWEST_SAMPLES ||
        (layout->bits == 16 && has_empty_first_bytes(file)) ||
        strangeness(file, layout->bits, ORDER_LITTLE) <=
            PLAINLY * strangeness(file, layout->bits, ORDER_BIG))
        return ORDER_LITTLE;
    note(notes,
         "%s: read as big-endian, since the other way gives noise; terrain.raw_byte_order settles "
         "it",
         name);
    return ORDER_BIG;
}

// A tile is named for its south-west corner, as in N44W072.hgt. Returns NaN if it is not.
static double tile_latitude(const char *name) {
    for (const char *at = path_name(name); *at; at++) {
        const int side = toupper((unsigned char)at[0]);
        if ((side != 'N' && side != 'S') || strspn(at + 1, "0123456789") != 2) continue;
        const int degrees = 10 * (at[1] - '0') + at[2] - '0';
        if (degrees < 90) return (side == 'N' ? degrees : -degrees) + 0.5;
    }
    return NAN;
}

// One degree each way, in big-endian signed metres.
static bool decode_srtm(Bytes file, const char *name, Raster *raster, Notes *notes, Error *error) {
    const int side = square_side(file, 16);
    if (side < 2)
        return fail(error, ERROR_INPUT,
                    "%s: %d bytes is not a whole SRTM tile, which is a square of 16-bit samples",
                    name, (int)file.size);
    if (!raster_check_size(side, side, name, error)) return false;
    *raster = raster_create(side, side, 1, SAMPLE_FLOAT);
    raster->no_data = INT16_MIN;
    for (size_t i = 0; i < raster_pixels(raster); i++)
        ((float *)raster->values)[i] = (int16_t)word_at(file, i, 2, ORDER_BIG);

    const double latitude = tile_latitude(name), degrees = 1.0 / (side - 1);
    if (isnan(latitude))
        note(notes,
             "%s: its name gives no latitude, as N44W072.hgt does, so it was taken as square; "
             "terrain.size and terrain.depth settle it",
             name);
    raster->survey =
        survey_from_degrees(degrees, degrees, isnan(latitude) ? 0 : latitude, EARTH_RADIUS);
    return true;
}

bool raw_heightmap_decode(Bytes file, const char *name, const HeightmapLayout *layout,
                          Raster *raster, Notes *notes, Error *error) {
    if (file.size == 0) return fail(error, ERROR_INPUT, "%s: the file is empty", name);
    if (path_ends_in(name, ".hgt")) return decode_srtm(file, name, raster, notes, error);
    HeightmapLayout found = *layout;
    if (!measure(file, name, &found, error)) return false;
    const ByteOrder order = choose_order(file, name, &found, notes);
    *raster = raster_create(found.width, found.height, 1,
                            found.bits == 8    ? SAMPLE_8_BIT
                            : found.bits == 16 ? SAMPLE_16_BIT
                                               : SAMPLE_FLOAT);
    if (found.bits == 8) memcpy(raster->values, file.data, file.size);
    for (size_t i = 0; found.bits == 16 && i < raster_pixels(raster); i++)
        ((uint16_t *)raster->values)[i] = (uint16_t)word_at(file, i, 2, order);
    for (size_t i = 0; found.bits == 32 && i < raster_pixels(raster); i++)
        ((float *)raster->values)[i] = float_at(file, i, order);
    return true;
}
