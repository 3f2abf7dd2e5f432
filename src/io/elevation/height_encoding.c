// Nothing in a file says that its colours are the bytes of one number, but it shows: a low byte
// changes far faster than the byte above it, and wraps round. The channels of a true picture change
// at much the same rate.
#include "io/elevation/height_encoding.h"

#include "io/elevation/voids.h"
#include "io/files/memory.h"

#include <math.h>

enum { RED, GREEN, BLUE, ALPHA };

// The deepest sea and the highest summit, in Terrarium's red and in Terrain-RGB's.
enum { TERRARIUM_LOWEST = 85, TERRARIUM_SEA = 128, TERRARIUM_HIGHEST = 163, RGB_HIGHEST = 2 };

typedef struct {
    int lowest, highest;
    double change; // summed from each pixel to the next
    bool wraps;    // it jumps by over half its range somewhere
} ByteUse;

// Tiles are black or clear where they have no data.
static bool is_blank(const Raster *raster, size_t pixel) {
    const uint8_t *rgb = (const uint8_t *)raster->values + pixel * raster->channels;
    return !(rgb[RED] | rgb[GREEN] | rgb[BLUE]) || (raster->channels == 4 && !rgb[ALPHA]);
}

static void measure_bytes(const Raster *raster, ByteUse uses[3]) {
    const uint8_t *values = raster->values;
    const size_t width = (size_t)raster->width, channels = (size_t)raster->channels;
    for (int c = 0; c < 3; c++)
        uses[c] = (ByteUse){.lowest = UINT8_MAX};
    for (size_t pixel = 0; pixel < raster_pixels(raster); pixel++) {
        if (is_blank(raster, pixel)) continue;
        const size_t left = pixel % width && !is_blank(raster, pixel - 1) ? pixel - 1 : pixel;
        const size_t up =
            pixel >= width && !is_blank(raster, pixel - width) ? pixel - width : pixel;
        for (int c = 0; c < 3; c++) {
            const int here = values[pixel * channels + c];
            const int across = abs(here - values[left * channels + c]);
            const int down = abs(here - values[up * channels + c]);
            if (here < uses[c].lowest) uses[c].lowest = here;
            if (here > uses[c].highest) uses[c].highest = here;
            uses[c].change += across + down;
            uses[c].wraps |= across > 128 || down > 128;
        }
    }
}

static bool carries_into(const ByteUse *low, const ByteUse *high) {
    const double FAR_FASTER = 8;
    return low->wraps && high->change > 0 && low->change > FAR_FASTER * high->change;
}

static bool lies_within(const ByteUse *use, int lowest, int highest) {
    return use->lowest >= lowest && use->highest <= highest && use->lowest <= use->highest;
}

// Returns ENCODING_AUTO for bytes that are packed in an order that has no name here.
static HeightEncoding guess_packing(const Raster *raster) {
    ByteUse uses[3];
    measure_bytes(raster, uses);
    const ByteUse *red = &uses[RED], *green = &uses[GREEN], *blue = &uses[BLUE];
    const bool in_red_green = carries_into(green, red), in_green_blue = carries_into(blue, green);
    // Land from 3446 m under the sea to 9660 m above it has a red of 1 or 2, as no picture does.
    if (lies_within(red, 1, RGB_HIGHEST) || (lies_within(red, 0, RGB_HIGHEST) && in_green_blue))
        return ENCODING_TERRAIN_RGB;
    // A tile that stays within one step of red has no carry into it to show.
    const bool one_step = red->change == 0 && (in_green_blue || blue->highest == 0 ||
                                               lies_within(red, TERRARIUM_SEA, TERRARIUM_SEA));
    if (lies_within(red, TERRARIUM_LOWEST, TERRARIUM_HIGHEST) && (in_red_green || one_step))
        return ENCODING_TERRARIUM;
    if (in_red_green) return ENCODING_RED_GREEN;
    return in_green_blue || carries_into(red, green) ? ENCODING_AUTO : ENCODING_GREY;
}

// Of pairs of neighbours, as they would be if signed.
typedef struct {
    double sum;
    size_t count;
} Steps;

typedef struct {
    Steps across_zero, others;
    size_t beside_voids; // pairs that leap to a value that marks a void
    bool leaps_if_signed;
} SignEvidence;

static inline void weigh_pair(SignEvidence *evidence, uint16_t a, uint16_t b) {
    enum { LEAP = 20000 }; // no ground rises so far in one step
    const int step = abs((int16_t)a - (int16_t)b);
    const bool leaps = abs(a - b) > LEAP;
    if ((leaps || step > LEAP) && (is_void_mark((int16_t)a) || is_void_mark((int16_t)b))) {
        evidence->beside_voids += leaps;
        return;
    }
    Steps *steps = leaps ? &evidence->across_zero : &evidence->others;
    steps->sum += step;
    steps->count++;
    evidence->leaps_if_signed |= step > LEAP;
}

// Read as unsigned, signed heights leap from black to white wherever they cross zero. So does an
// unsigned cliff, but that is still a cliff when read as signed, and a shore is not.
static bool looks_signed(const Raster *raster) {
    enum { FEWEST_SAMPLES = 64, STEEPEST_SHORE = 8 }; // times the mean step
    const uint16_t *values = raster->values;
    const size_t count = raster_pixels(raster), width = (size_t)raster->width;
    if (raster->channels > 1 || count < FEWEST_SAMPLES) return false;
    SignEvidence evidence = {0};
    for (size_t row = 0; row < count && !evidence.leaps_if_signed; row += width)
        for (size_t i = row; i < row + width; i++) {
            weigh_pair(&evidence, values[i], values[i > row ? i - 1 : i]);
            weigh_pair(&evidence, values[i], values[row > 0 ? i - width : i]);
        }
    const Steps shore = evidence.across_zero, others = evidence.others;
    // A map of only black and white would come out flat.
    if (evidence.leaps_if_signed || others.sum == 0) return false;
    if (shore.count == 0) return evidence.beside_voids > 0;
    return shore.sum / (double)shore.count <=
           STEEPEST_SHORE * (1 + others.sum / (double)others.count);
}

static HeightEncoding guess(const Raster *raster, const char *name, Notes *notes) {
    static const char *const READINGS[] = {
        [ENCODING_GREY] = "this is a colour picture, and its brightness was taken as height",
        [ENCODING_TERRARIUM] = "its colours were read as a Terrarium tile",
        [ENCODING_TERRAIN_RGB] = "its colours were read as a Terrain-RGB tile",
        [ENCODING_RED_GREEN] = "its red and green were read as the high and low bytes of a height",
        [ENCODING_SIGNED] =
            "its samples were read as signed, or they would leap from black to white"};
    HeightEncoding found = ENCODING_GREY;
    if (raster->type == SAMPLE_16_BIT && isnan(raster->no_data) && looks_signed(raster))
        found = ENCODING_SIGNED;
    else if (raster_is_grey(raster) || raster_lone_channel(raster) >= 0)
        return ENCODING_GREY;
    else if (raster->type == SAMPLE_8_BIT)
        found = guess_packing(raster);
    if (found != ENCODING_AUTO)
        note(notes, "%s: %s; %s", name, READINGS[found],
             found == ENCODING_GREY ? "terrain.encoding settles it"
                                    : "terrain.encoding = grey would read its brightness");
    return found;
}

// Gives the brightness, which for grey is exactly the grey, or the one channel in use if the others
// are black.
static void read_greys(const Raster *raster, float *heights) {
    static const double BRIGHTNESS[] = {77, 150, 29}; // out of 256
    const int lone = raster->channels < 3 ? 0 : raster_lone_channel(raster);
    for (size_t i = 0; lone >= 0 && i < raster_pixels(raster); i++)
        heights[i] = raster_value(raster, i, lone);
    for (size_t i = 0; lone < 0 && i < raster_pixels(raster); i++) {
        double sum = 0;
        for (int c = 0; c < 3; c++)
            sum += BRIGHTNESS[c] / 256 * raster_value(raster, i, c);
        heights[i] = (float)(raster->type == SAMPLE_FLOAT ? sum : (int)(sum + 0.5));
    }
}

static float unpack(const Raster *raster, size_t pixel, HeightEncoding encoding) {
    const uint8_t *rgb = (const uint8_t *)raster->values + pixel * raster->channels;
    const double word = rgb[RED] * 256 + rgb[GREEN];
    if (encoding == ENCODING_RED_GREEN) return (float)word;
    if (is_blank(raster, pixel)) return NAN;
    return (float)(encoding == ENCODING_TERRARIUM ? word + rgb[BLUE] / 256.0 - 32768
                                                  : (word * 256 + rgb[BLUE]) / 10 - 10000);
}

static bool check_fits(const Raster *raster, HeightEncoding encoding, const char *name,
                       Error *error) {
    if (encoding == ENCODING_AUTO)
        return fail(
            error, ERROR_INPUT,
            "%s: its colours look like the bytes of a height, in an order that Sward does "
            "not know; export 16-bit grey, or set terrain.encoding = grey for its brightness",
            name);
    if (encoding == ENCODING_SIGNED && raster->type == SAMPLE_8_BIT)
        return fail(error, ERROR_INPUT, "%s: terrain.encoding = signed needs 16-bit samples", name);
    if (encoding == ENCODING_GREY || encoding == ENCODING_SIGNED) return true;
    if (raster->lossy)
        return fail(error, ERROR_INPUT,
                    "%s: JPEG compression has scrambled the heights packed into its colours; get "
                    "the PNG, or set terrain.encoding = grey for its brightness",
                    name);
    return (raster->type == SAMPLE_8_BIT && raster->channels >= 3) ||
           fail(error, ERROR_INPUT,
                "%s: this terrain.encoding needs a picture in 8-bit colour; set it to auto", name);
}

bool decode_heights(Raster *raster, HeightEncoding *encoding, const char *name, Notes *notes,
                    Error *error) {
    if (*encoding == ENCODING_AUTO) *encoding = guess(raster, name, notes);
    if (!check_fits(raster, *encoding, name, error)) return false;
    if (raster->type == SAMPLE_FLOAT && raster->channels == 1) return true;

    const size_t count = raster_pixels(raster);
    float *heights = allocate(count, sizeof *heights);
    if (*encoding == ENCODING_GREY || *encoding == ENCODING_SIGNED) {
        read_greys(raster, heights);
    } else {
        for (size_t i = 0; i < count; i++)
            heights[i] = unpack(raster, i, *encoding);
        raster->full_scale = *encoding == ENCODING_RED_GREEN ? UINT16_MAX : 1;
        raster->no_data = NAN; // it named a value of one channel
    }
    for (size_t i = 0; *encoding == ENCODING_SIGNED && raster->type == SAMPLE_16_BIT && i < count;
         i++)
        heights[i] = (int16_t)(uint16_t)heights[i];
    // A survey that has been warped onto another grid is clear outside its old edges.
    for (size_t i = 0; raster->survey.cell_x > 0 && raster_has_alpha(raster) && i < count; i++)
        if (raster_rgba(raster, i, ALPHA) == 0) heights[i] = NAN;
    free(raster->values);
    raster->values = heights;
    raster->type = SAMPLE_FLOAT;
    raster->channels = 1;
    return true;
}
