#include "io/elevation/heightmap_file.h"

#include "io/elevation/deterrace.h"
#include "io/elevation/height_encoding.h"
#include "io/elevation/raw_heightmap.h"
#include "io/elevation/voids.h"
#include "io/files/memory.h"
#include "io/pictures/raster_file.h"

#include <math.h>
#include <string.h>

// Metres. Whole numbers that go past these are not heights on Earth.
static const float DEEPEST_SEA = -11000, HIGHEST_SUMMIT = 9000;
// Floats that span more than this, with zero, may be metres, and more than the second are.
static const float WIDEST_SHARES = 2, WIDEST_NOISE = 16;

bool heightmap_is_named(const char *path) {
    return raw_heightmap_is_named(path) || raster_is_named(path);
}

// Raw samples may begin like any format by chance, but not with a PNG's whole signature.
static bool is_raw(Bytes file, const char *name) {
    return raw_heightmap_is_named(name) &&
           (file.size < 8 || memcmp(file.data, "\x89PNG\r\n\x1a\n", 8) != 0);
}

static void measure_range(const float *samples, HeightmapFacts *facts) {
    float low = INFINITY, high = -INFINITY;
    for (size_t i = 0; i < (size_t)facts->width * facts->height; i++) {
        low = samples[i] < low ? samples[i] : low;
        high = samples[i] > high ? samples[i] : high;
    }
    facts->lowest = low;
    facts->highest = high;
}

// Whether every sample is one of 256 levels this far apart, and some neighbours are one level
// apart.
static bool is_terraced(const Raster *heights, float step) {
    const float *samples = heights->values;
    const size_t width = (size_t)heights->width;
    bool stepped = false;
    for (size_t i = 0; i < raster_pixels(heights); i++) {
        const float level = samples[i] / step;
        if (!(level >= 0 && level < 255.5f) || fabsf(level - (float)(int)(level + 0.5f)) > 1e-3f)
            return false;
        stepped = stepped || (i > 0 && lroundf(fabsf(level - samples[i - 1] / step)) == 1) ||
                  (i >= width && lroundf(fabsf(level - samples[i - width] / step)) == 1);
    }
    return stepped;
}

// The step of heights that have only 8 bits, even if they were then saved with more; otherwise 0.
static float eight_bit_step(const Raster *heights) {
    if (is_terraced(heights, heights->full_scale / 255)) return heights->full_scale / 255;
    return heights->full_scale == UINT16_MAX && is_terraced(heights, 256) ? 256 : 0;
}

// Afterwards 1 is 255 steps.
static void smooth_steps(Raster *heights, float step) {
    const size_t count = raster_pixels(heights);
    uint8_t *levels = allocate(count, 1);
    for (size_t i = 0; i < count; i++)
        levels[i] = (uint8_t)(((float *)heights->values)[i] / step + 0.5f);
    free(heights->values);
    heights->values = deterrace(levels, heights->width, heights->height);
    heights->full_scale /= 255 * step;
    free(levels);
}

// What the file's form says of its numbers. Nobody stores shares of a scale as signed.
typedef enum { NUMBERS_UNSIGNED, NUMBERS_SIGNED, NUMBERS_OF_TILE } Numbers;

// `facts` has the range of the file's own numbers.
static HeightUnit find_unit(const Raster *heights, const HeightmapFacts *facts, Numbers numbers) {
    const Survey *survey = &heights->survey;
    const bool earthly = facts->lowest * survey->scale >= DEEPEST_SEA &&
                         facts->highest * survey->scale <= HIGHEST_SUMMIT;
    const bool is_float = heights->full_scale == 1, surveyed = survey->cell_x > 0;
    const float span = fmaxf(facts->highest, 0) - fminf(facts->lowest, 0);
    // GIS tools keep the survey when they stretch heights over a type's range for a game engine.
    const bool stretched = is_float && facts->lowest >= 0 && facts->lowest < 0.02f &&
                           facts->highest > 0.98f && facts->highest <= 1;
    if (surveyed && stretched) return HEIGHTS_RELATIVE;
    if (numbers == NUMBERS_OF_TILE ||
        (surveyed && (is_float || survey->scale != 1 || survey->offset != 0)))
        return HEIGHTS_IN_METRES;
    if (is_float)
        return span > WIDEST_NOISE    ? HEIGHTS_IN_METRES
               : span > WIDEST_SHARES ? HEIGHTS_PERHAPS_METRES
                                      : HEIGHTS_RELATIVE;
    if (!earthly || heights->full_scale != UINT16_MAX) return HEIGHTS_RELATIVE;
    if (surveyed || numbers == NUMBERS_SIGNED) return HEIGHTS_IN_METRES;
    return span > 0 ? HEIGHTS_PERHAPS_METRES : HEIGHTS_RELATIVE;
}

// Brings the samples to where 1 is full scale, which in a survey or a tile is one metre.
static HeightmapFacts scale_samples(Raster *heights, Numbers numbers) {
    const Survey survey = heights->survey;
    HeightmapFacts facts = {.width = heights->width,
                            .height = heights->height,
                            .true_height = heights->full_scale,
                            .cell_x = (float)survey.cell_x,
                            .cell_z = (float)survey.cell_z,
                            .survey_units = survey.units};
    measure_range(heights->values, &facts);
    facts.unit = find_unit(heights, &facts, numbers);
    const bool surveyed = facts.unit == HEIGHTS_IN_METRES && survey.cell_x > 0;
    const float step = facts.unit == HEIGHTS_IN_METRES ? 0 : eight_bit_step(heights);
    if (surveyed) facts.true_height = 1;
    if (step > 0) {
        facts.unit = HEIGHTS_RELATIVE;
        smooth_steps(heights, step);
    }
    float *samples = heights->values;
    const float full_scale = heights->full_scale;
    for (size_t i = 0; i < raster_pixels(heights); i++)
        samples[i] =
            surveyed ? (float)(samples[i] * survey.scale + survey.offset) : samples[i] / full_scale;
    measure_range(samples, &facts);
    return facts;
}

// In ground, neighbours differ far less than samples taken far apart. In noise they differ as much.
static bool looks_like_noise(const Raster *heights) {
    enum { SMALLEST_SIDE = 16, TRIALS = 1 << 16 };
    const size_t width = (size_t)heights->width, count = raster_pixels(heights);
    if (heights->width < SMALLEST_SIDE || heights->height < SMALLEST_SIDE) return false;
    const float *samples = heights->values;
    const size_t far = count / 3 / width * width + width / 3;
    double across = 0, down = 0, apart = 0;
    size_t changes = 0, trials = 0;
    for (size_t i = 0; i + width < count; i += count / TRIALS | 1, trials++) {
        across += fabsf(samples[i + 1] - samples[i]);
        down += fabsf(samples[i + width] - samples[i]);
        apart += fabsf(samples[(i + far) % count] - samples[i]);
        changes += samples[i + width] != samples[i];
    }
    // A few spikes on a plain are not noise.
    return fmax(across, down) > 0.6 * apart && changes > trials / 4;
}

// Whole metres with white for no data look just like low ground with a wall on it.
static void note_lone_white(const Raster *heights, const HeightmapFacts *facts, const char *name,
                            Notes *notes) {
    if (facts->true_height != UINT16_MAX || facts->highest != 1) return;
    const float *samples = heights->values;
    float rest = 0;
    for (size_t i = 0; i < raster_pixels(heights) && rest * UINT16_MAX <= HIGHEST_SUMMIT; i++)
        if (samples[i] < 1 && samples[i] > rest) rest = samples[i];
    if (rest > 0 && rest * UINT16_MAX <= HIGHEST_SUMMIT)
        note(notes,
             "%s: its white samples stand far above the rest, which end at %.0f, and were taken "
             "as heights; if they are voids, save it with 65535 as its no-data value",
             name, rest * UINT16_MAX);
}

// A single row or column is repeated, since the ground needs a sample on each edge.
static void widen(Raster *map) {
    const Raster narrow = *map;
    map->width += narrow.width == 1;
    map->height += narrow.height == 1;
    float *samples = map->values = allocate(raster_pixels(map), sizeof(float));
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++)
            *samples++ =
                raster_value(&narrow, y % narrow.height * narrow.width + x % narrow.width, 0);
    free(narrow.values);
}

static bool read_heights(Raster *raster, const char *name, const HeightmapLayout *layout,
                         HeightmapFacts *facts, Notes *notes, Error *error) {
    const bool stored_signed = raster->type == SAMPLE_FLOAT;
    HeightEncoding encoding = layout->encoding;
    if (!decode_heights(raster, &encoding, name, notes, error)) return false;
    const Numbers numbers = encoding == ENCODING_TERRARIUM || encoding == ENCODING_TERRAIN_RGB
                                ? NUMBERS_OF_TILE
                            : stored_signed || encoding == ENCODING_SIGNED ? NUMBERS_SIGNED
                                                                           : NUMBERS_UNSIGNED;
    const bool may_have_voids =
        numbers != NUMBERS_UNSIGNED || !isnan(raster->no_data) || raster->survey.cell_x > 0;
    if (may_have_voids && !fill_voids(raster, name, notes, error)) return false;

    if (raster->width == 1 || raster->height == 1) widen(raster);
    raster_orient(raster, orientation_of_flips(layout->flip_x, layout->flip_z));
    *facts = scale_samples(raster, numbers);
    return true;
}

bool heightmap_decode(Bytes file, const char *name, const HeightmapLayout *layout, Heightmap *map,
                      Notes *notes, Error *error) {
    const bool raw = is_raw(file, name);
    Raster raster;
    if (raw ? !raw_heightmap_decode(file, name, layout, &raster, notes, error)
            : !raster_decode(file, name, &raster, error))
        return false;
    if (!read_heights(&raster, name, layout, &map->facts, notes, error)) {
        free(raster.values);
        return false;
    }
    map->samples = raster.values;
    note_lone_white(&raster, &map->facts, name, notes);
    if (looks_like_noise(&raster))
        note(notes, "%s: this looks like noise, not ground; check %s", name,
             raw ? "terrain.raw_width, terrain.raw_depth and terrain.raw_byte_order"
                 : "terrain.encoding");
    return true;
}

bool heightmap_load(const char *path, const HeightmapLayout *layout, Heightmap *map, Notes *notes,
                    Error *error) {
    Bytes file;
    bool loaded = file_read(path, MAP_MAX_FILE_BYTES, &file, error) &&
                  heightmap_decode(file, path, layout, map, notes, error);
    free(file.data);
    return loaded;
}
