// One hill, in all the forms that surveys and terrain tools give it.
#include "io/files/memory.h"
#include "support/map_files.h"

#include <float.h>
#include <string.h>

enum { WIDTH = 45, HEIGHT = 37, COUNT = WIDTH * HEIGHT };

static const HeightmapLayout AUTO = {0};
static const uint16_t UTM[] = {1024, 1, 3072, 32633, 3076, 9001, 0};
static Notes notes;

// Metres, from about `base` to 600 above it. It has no symmetry, so a flip shows.
static double hill(int i, double base) {
    const int column = i % WIDTH, row = i / WIDTH;
    const double x = column - 28.0, z = row - 14.0;
    return base + 560 * exp(-(x * x + 2 * z * z) / 300) + 0.9 * column + 0.13 * row;
}

static void assert_hill(const char *path, HeightmapLayout layout, double base, double tolerance) {
    const Heightmap map = load_heightmap(path, layout, &notes);
    assert_true(map.facts.width == WIDTH && map.facts.height == HEIGHT);
    for (int i = 0; i < COUNT; i++)
        assert_near(map.samples[i] * map.facts.true_height, hill(i, base), tolerance);
    free(map.samples);
}

static HeightmapFacts facts_of(const char *path) {
    const Heightmap map = load_heightmap(path, AUTO, &notes);
    free(map.samples);
    return map.facts;
}

// The hill, in units of `unit` metres.
static void write_hill_tiff(TiffDesc desc, double base, double unit) {
    static double values[COUNT];
    for (int i = 0; i < COUNT; i++)
        values[i] =
            desc.format == SAMPLEFORMAT_IEEEFP ? hill(i, base) / unit : round(hill(i, base) / unit);
    desc.width = WIDTH;
    desc.height = HEIGHT;
    write_tiff("hill.tif", &desc, values);
}

static void reads_every_kind_of_tiff(void **state) {
    (void)state;
    static const int KINDS[][2] = {{16, SAMPLEFORMAT_UINT},   {16, SAMPLEFORMAT_INT},
                                   {32, SAMPLEFORMAT_UINT},   {32, SAMPLEFORMAT_INT},
                                   {32, SAMPLEFORMAT_IEEEFP}, {64, SAMPLEFORMAT_IEEEFP}};
    static const int PACKINGS[] = {COMPRESSION_NONE, COMPRESSION_LZW, COMPRESSION_ADOBE_DEFLATE,
                                   COMPRESSION_PACKBITS};
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++)
        for (size_t form = 0; form < 8 * COUNT_OF(PACKINGS); form++) {
            const double base = KINDS[kind][1] == SAMPLEFORMAT_UINT ? 200 : -80;
            write_hill_tiff((TiffDesc){.bits = KINDS[kind][0],
                                       .format = KINDS[kind][1],
                                       .tile = form & 1 ? 16 : 0,
                                       .big_endian = form & 2,
                                       .keys = form & 4 ? UTM : NULL,
                                       .cell_x = 30,
                                       .cell_y = 20,
                                       .compression = PACKINGS[form / 8]},
                            base, 1);
            assert_hill("hill.tif", AUTO, base,
                        KINDS[kind][1] == SAMPLEFORMAT_IEEEFP ? 1e-3 : 0.501);
            assert_string_equal(notes.text, "");
            const HeightmapFacts facts = facts_of("hill.tif");
            assert_near(facts.cell_x, form & 4 ? 30 : 0, 0);
            assert_near(facts.cell_z, form & 4 ? 20 : 0, 0);
            assert_int_equal(facts.unit,
                             kind == 0 && !(form & 4) ? HEIGHTS_PERHAPS_METRES : HEIGHTS_IN_METRES);
        }

    write_tiff("map.tif",
               &(TiffDesc){2, 2, 8, SAMPLEFORMAT_UINT, .orientation = ORIENTATION_BOTLEFT},
               (double[]){0, 51, 102, 255});
    const Heightmap map = load_heightmap("map.tif", AUTO, &notes);
    assert_memory_equal(map.samples, ((float[]){0.4f, 1, 0, 0.2f}), 4 * sizeof(float));
    free(map.samples);
}

static void a_survey_is_brought_to_metres(void **state) {
    (void)state;
    const TiffDesc floats = {.bits = 32, .format = SAMPLEFORMAT_IEEEFP, .cell_x = 10, .cell_y = 10};
    TiffDesc desc = floats;
    desc.keys =
        (uint16_t[]){1024, 2, 0}; // an arc-second a cell, where the meridians are half as far apart
    desc.cell_x = desc.cell_y = 1.0 / 3600;
    desc.top = 60;
    write_hill_tiff(desc, 0, 1);
    assert_near(facts_of("hill.tif").cell_z, 30.9, 0.1);
    assert_near(facts_of("hill.tif").cell_x, 15.5, 0.1);

    desc.cell_y = -desc.cell_y; // stored from the south
    write_hill_tiff(desc, 0, 1);
    assert_hill("hill.tif", (HeightmapLayout){.flip_z = true}, 0, 1e-3);
    desc.cell_y = -desc.cell_y;
    desc.keys = (uint16_t[]){0};
    write_hill_tiff(desc, 0, 1);
    assert_near(facts_of("hill.tif").cell_x, 15.5, 0.1);
    assert_int_equal(facts_of("hill.tif").survey_units, UNITS_ASSUMED_DEGREES);
    desc.keys = UTM;
    write_hill_tiff(desc, 0, 590);
    assert_int_equal(facts_of("hill.tif").unit, HEIGHTS_RELATIVE);

    desc = floats;
    desc.keys = (uint16_t[]){1024, 1, 3072, 3857, 0};
    desc.top = 8399738; // 60 degrees north in Web Mercator
    write_hill_tiff(desc, 0, 1);
    assert_near(facts_of("hill.tif").cell_x, 5, 0.01);

    desc = floats;
    desc.keys = (uint16_t[]){1024, 1, 3076, 9002, 0};
    write_hill_tiff(desc, 0, 0.3048);
    assert_hill("hill.tif", AUTO, 0, 1e-3);
    assert_near(facts_of("hill.tif").cell_x, 3.048, 1e-5);
    assert_int_equal(facts_of("hill.tif").survey_units, UNITS_HEIGHTS_ASSUMED_FEET);
    TiffDesc named = floats;
    named.keys = (uint16_t[]){1024, 1, 3072, 26917, 0};
    named.system = "NAD83 / UTM zone 17N + NAVD88 height (ft)|";
    write_hill_tiff(named, 0, 0.3048);
    assert_hill("hill.tif", AUTO, 0, 1e-3);
    assert_true(facts_of("hill.tif").cell_x == 10 &&
                facts_of("hill.tif").survey_units == UNITS_STATED);
    desc.keys = (uint16_t[]){1024, 1, 3076, 9002, 4099, 9001, 0};
    write_hill_tiff(desc, 0, 1);
    assert_hill("hill.tif", AUTO, 0, 1e-3);
    assert_int_equal(facts_of("hill.tif").survey_units, UNITS_STATED);

    desc =
        (TiffDesc){.bits = 16, .format = SAMPLEFORMAT_UINT, .cell_x = 1, .cell_y = 1, .keys = UTM};
    desc.metadata = "<Item name=\"OFFSET\" sample=\"0\" role=\"offset\">-50</Item>"
                    "<Item name=\"SCALE\" sample=\"0\" role=\"scale\">0.02</Item>";
    write_hill_tiff(desc, 0, 0.02);
    assert_hill("hill.tif", AUTO, -50, 0.011);
    // Stretched over 16 bits for a game engine, with nothing to say by how much.
    desc.metadata = NULL;
    write_hill_tiff(desc, 0, 0.02);
    assert_int_equal(facts_of("hill.tif").unit, HEIGHTS_RELATIVE);
}

static void reads_exr(void **state) {
    (void)state;
    static const char *const CHANNELS[] = {"Y", "R", "Z", "H", "BGR", "ABGR"};
    static float values[COUNT * 4];
    for (size_t kind = 0; kind < COUNT_OF(CHANNELS); kind++) {
        const int count = (int)strlen(CHANNELS[kind]);
        for (int i = 0; i < COUNT * count; i++)
            values[i] = CHANNELS[kind][i % count] == 'A' ? 1 : (float)hill(i / count, -5);
        write_exr("hill.exr", WIDTH, HEIGHT, CHANNELS[kind], values);
        assert_hill("hill.exr", AUTO, -5, 1e-3);
        assert_string_equal(notes.text, "");
    }
}

static void reads_srtm_tiles(void **state) {
    (void)state;
    // Big-endian: 100, 200, 300; -7, void, 400; 500, 600, 1907.
    static const char TILE[] = "\0\x64\0\xc8\1\x2c\xff\xf9\x80\0\1\x90\1\xf4\2\x58\7\x73";
    write_bytes("s60e010.SRTMGL1.HGT", TILE, sizeof TILE - 1);
    const Heightmap map = load_heightmap("s60e010.SRTMGL1.HGT", AUTO, &notes);
    assert_true(map.samples[2] == 300 && map.facts.lowest == -7 && map.facts.highest == 1907);
    assert_near(map.samples[4], (200 - 7 + 400 + 600) / 4.0, 1e-3);
    assert_near(map.facts.cell_z, 55660, 10);
    assert_near(map.facts.cell_x, 55660 * 0.5075, 10); // the cosine of 59.5 degrees
    free(map.samples);

    write_bytes("tile.hgt", TILE, sizeof TILE - 1);
    assert_near(facts_of("tile.hgt").cell_x, 55660, 10);
    assert_contains(notes.text, "no latitude");
    write_bytes("N10E010.hgt", TILE, 12);
    assert_heightmap_refused("N10E010.hgt", AUTO, "not a whole SRTM tile");
}

static void write_packed(double base, double offset, double step, const int order[3]) {
    static uint8_t rgb[COUNT * 3];
    for (int i = 0; i < COUNT; i++)
        for (int byte = 0; byte < 3; byte++)
            rgb[3 * i + order[byte]] =
                (uint8_t)(lround((hill(i, base) + offset) / step) >> (16 - 8 * byte));
    write_png_8("hill.png", WIDTH, HEIGHT, 3, rgb);
}

static void heights_packed_into_colours_are_decoded(void **state) {
    (void)state;
    static const int RGB[] = {0, 1, 2};
    static const double BASES[] = {-9000, -300, 200, 2900, 8000};
    for (size_t i = 0; i < COUNT_OF(BASES); i++) {
        write_packed(BASES[i], 32768, 1.0 / 256, RGB);
        assert_hill("hill.png", AUTO, BASES[i], 0.003);
        assert_contains(notes.text, "Terrarium tile; terrain.encoding");
        assert_hill("hill.png", (HeightmapLayout){.encoding = ENCODING_TERRARIUM}, BASES[i], 0.003);
        assert_string_equal(notes.text, "");

        write_packed(BASES[i], 10000, 0.1, RGB);
        assert_hill("hill.png", AUTO, BASES[i], 0.051);
        assert_contains(notes.text, "Terrain-RGB tile; terrain.encoding");
    }
    write_packed(100, 0, 1.0 / 256, RGB);
    assert_hill("hill.png", (HeightmapLayout){.encoding = ENCODING_RED_GREEN}, 100, 1.01);

    static uint8_t rgb[COUNT * 3];
    for (int high = 0; high < 2; high++) {
        for (int i = 0; i < COUNT; i++) {
            const long value = lround(hill(i, 0) * 100);
            rgb[3 * i + high] = (uint8_t)(value >> 8);
            rgb[3 * i + 1 - high] = (uint8_t)value;
        }
        write_png_8(high ? "swapped.png" : "hill.png", WIDTH, HEIGHT, 3, rgb);
    }
    const Heightmap map = load_heightmap("hill.png", AUTO, &notes);
    for (int i = 0; i < COUNT; i++)
        assert_near(map.samples[i] * 655.35, hill(i, 0), 0.006);
    free(map.samples);
    assert_heightmap_refused("swapped.png", AUTO, "terrain.encoding = grey");
    free(load_heightmap("swapped.png", (HeightmapLayout){.encoding = ENCODING_GREY}, &notes)
             .samples);
}

static void a_true_picture_is_not_taken_for_packed_heights(void **state) {
    (void)state;
    static uint8_t rgb[COUNT * 3];
    for (int i = 0; i < COUNT * 3; i++) // tinted, and within Terrarium's range of red
        rgb[i] = (uint8_t)(i % 3 == 0 ? 100 + hill(i / 3, 0) / 12 : hill(i / 3, 0) / (2 + i % 3));
    write_png_8("tinted.png", WIDTH, HEIGHT, 3, rgb);
    assert_int_equal(facts_of("tinted.png").unit, HEIGHTS_RELATIVE);
    assert_contains(notes.text, "brightness was taken as height; terrain.encoding");
    write_png_16("grey.png", 2, 2, (uint16_t[]){1, 2, 3, 4});
    assert_heightmap_refused("grey.png", (HeightmapLayout){.encoding = ENCODING_TERRARIUM},
                             "8-bit colour");
}

static void signed_samples_lie_below_zero(void **state) {
    (void)state;
    static uint16_t values[COUNT];
    const HeightmapLayout raw = {.width = WIDTH};
    for (int i = 0; i < COUNT; i++)
        values[i] = (uint16_t)lround(hill(i, -120));
    write_bytes("hill.r16", values, sizeof values);
    assert_hill("hill.r16", raw, -120, 0.501);
    assert_contains(notes.text, "read as signed");
    write_png_16("hill.png", WIDTH, HEIGHT, values);
    assert_hill("hill.png", AUTO, -120, 0.501);
    const Heightmap towers =
        load_heightmap("hill.png", (HeightmapLayout){.encoding = ENCODING_GREY}, &notes);
    assert_true(towers.facts.lowest >= 0 && towers.facts.highest > 0.99f);
    free(towers.samples);

    static const uint16_t MARKS[] = {32767, 32768, (uint16_t)-9999};
    for (size_t mark = 0; mark < COUNT_OF(MARKS); mark++) {
        values[3 * WIDTH + 4] = MARKS[mark];
        write_bytes("hill.r16", values, sizeof values);
        assert_hill("hill.r16", raw, -120, 2);
        assert_contains(notes.text, "filled 1 void");
    }

    // These leap too, and are unsigned: a white plateau, a high island, and a wall on low ground.
    for (int kind = 0; kind < 3; kind++) {
        for (int i = 0; i < COUNT; i++) {
            const double height = hill(i, 0);
            values[i] = (uint16_t)(height > 300 ? (kind == 1 ? 50000 + 20 * height : UINT16_MAX)
                                   : kind == 2  ? 20 * height
                                                : 0);
        }
        write_png_16("mesa.png", WIDTH, HEIGHT, values);
        assert_true(facts_of("mesa.png").highest > 0.9f);
    }
}

static void the_byte_order_is_found(void **state) {
    (void)state;
    static uint8_t bytes[COUNT * 4];
    for (int i = 0; i < COUNT * 2; i++)
        bytes[i] = (uint8_t)(lround(hill(i / 2, 0)) >> (i % 2 ? 0 : 8));
    write_bytes("hill.r16", bytes, COUNT * sizeof(uint16_t));
    assert_hill("hill.r16", (HeightmapLayout){.width = WIDTH}, 0, 0.501);
    assert_contains(notes.text, "big-endian");

    for (int i = 0; i < COUNT * 4; i++) {
        const float value = (float)hill(i / 4, 0);
        bytes[i] = ((const uint8_t *)&value)[3 - i % 4];
    }
    write_bytes("hill.r32", bytes, sizeof bytes);
    assert_hill("hill.r32", (HeightmapLayout){.width = WIDTH}, 0, 1e-3);
    assert_heightmap_refused("hill.r32", (HeightmapLayout){.width = WIDTH, .order = ORDER_LITTLE},
                             "terrain.raw_byte_order");
}

static void noise_is_pointed_out(void **state) {
    (void)state;
    static uint16_t values[COUNT];
    for (int i = 0; i < COUNT; i++)
        values[i] = (uint16_t)lround(hill(i, 0) * 100);
    write_bytes("hill.r16", values, sizeof values);
    free(load_heightmap("hill.r16", (HeightmapLayout){.width = WIDTH}, &notes).samples);
    assert_string_equal(notes.text, "");
    free(load_heightmap("hill.r16", (HeightmapLayout){.width = WIDTH, .order = ORDER_BIG}, &notes)
             .samples);
    assert_contains(notes.text, "looks like noise");
}

static void voids_are_filled_and_counted(void **state) {
    (void)state;
    static const float MARKS[] = {-32768, -32767, -9999, -FLT_MAX, FLT_MAX, NAN, -INFINITY};
    static float values[COUNT];
    for (size_t mark = 0; mark < COUNT_OF(MARKS); mark++) {
        for (int i = 0; i < COUNT; i++)
            values[i] = (float)hill(i, 200);
        values[0] = values[5 * WIDTH + 20] = values[5 * WIDTH + 21] = MARKS[mark];
        write_bytes("hill.r32", values, sizeof values);
        assert_hill("hill.r32", (HeightmapLayout){.width = WIDTH}, 200, 4);
        assert_contains(notes.text, "filled 3 voids");
    }
    // A hole in an even slope is closed with that slope, whatever the file marks it with.
    static double slope[COUNT];
    for (int i = 0; i < COUNT; i++) {
        const int column = i % WIDTH, row = i / WIDTH;
        slope[i] = abs(column - 20) < 12 && abs(row - 18) < 10 ? 7 : 100 + 10 * column;
    }
    write_tiff("hole.tif", &(TiffDesc){WIDTH, HEIGHT, 16, SAMPLEFORMAT_INT, .no_data = "7"}, slope);
    Heightmap map = load_heightmap("hole.tif", AUTO, &notes);
    for (int i = 0; i < COUNT; i++)
        assert_near(map.samples[i] * map.facts.true_height, 100 + 10 * (i % WIDTH), 5);
    assert_contains(notes.text, "filled 437 voids");
    free(map.samples);

    // A sea bed may be as deep as a mark.
    write_bytes("deep.r32", (float[]){-10050, -9999, -9900, -9700}, 16);
    map = load_heightmap("deep.r32", AUTO, &notes);
    assert_true(map.samples[1] == -9999 && !notes.text[0]);
    free(map.samples);
    write_bytes("none.r32", (float[]){-9999, NAN, -9999, -9999}, 16);
    assert_heightmap_refused("none.r32", AUTO, "every sample is a void");
}

static void eight_bits_saved_deeper_are_as_smooth(void **state) {
    (void)state;
    static uint8_t levels[COUNT];
    static uint16_t wide[COUNT], shifted[COUNT];
    static float floats[COUNT];
    for (int i = 0; i < COUNT; i++) {
        levels[i] = (uint8_t)(hill(i, 0) / 100);
        wide[i] = levels[i] * 257;
        shifted[i] = levels[i] * 256;
        floats[i] = (float)levels[i] / 255;
    }
    write_png_8("8.png", WIDTH, HEIGHT, 1, levels);
    write_png_16("16.png", WIDTH, HEIGHT, wide);
    write_bytes("16.r16", shifted, sizeof shifted);
    write_exr("32.exr", WIDTH, HEIGHT, "Y", floats);
    const Heightmap smooth = load_heightmap("8.png", AUTO, &notes);
    static const char *const DEEPER[] = {"16.png", "16.r16", "32.exr"};
    for (size_t file = 0; file < COUNT_OF(DEEPER); file++) {
        const Heightmap map =
            load_heightmap(DEEPER[file], (HeightmapLayout){.width = WIDTH}, &notes);
        for (int i = 0; i < COUNT; i++)
            assert_near(map.samples[i], smooth.samples[i] * (file == 1 ? 256.0 / 257 : 1), 1e-7);
        assert_int_equal(map.facts.unit, HEIGHTS_RELATIVE);
        free(map.samples);
    }
    free(smooth.samples);
}

// Changes the first run of bytes in a file that matches `old`.
static void patch(const char *path, const void *old, const void *new, size_t size) {
    Bytes file;
    Error error = {0};
    assert_succeeds(file_read(path, MAP_MAX_FILE_BYTES, &file, &error), error);
    size_t at = 0;
    while (at + size < file.size && memcmp(file.data + at, old, size) != 0)
        at++;
    assert_memory_equal(file.data + at, old, size);
    memcpy(file.data + at, new, size);
    write_bytes(path, file.data, file.size);
    free(file.data);
}

static void sizes_are_limited_by_the_header_alone(void **state) {
    (void)state;
    const TiffDesc desc = {.bits = 32, .format = SAMPLEFORMAT_IEEEFP, .tile = 64};
    write_hill_tiff(desc, 0, 1);
    patch("hill.tif", "\0\1\3\0\1\0\0\0\x2d\0", "\0\1\3\0\1\0\0\0\xff\xff", 10); // the width
    assert_heightmap_refused("hill.tif", AUTO, "65535x37 is too large; the limit is 8193");
    write_hill_tiff(desc, 0, 1);
    patch("hill.tif", "\x42\1\3\0\1\0\0\0\x40\0", "\x42\1\3\0\1\0\0\0\0\xff", 10); // a tile's sides
    patch("hill.tif", "\x43\1\3\0\1\0\0\0\x40\0", "\x43\1\3\0\1\0\0\0\0\xff", 10);
    assert_heightmap_refused("hill.tif", AUTO, "over the limit");

    write_exr("map.exr", 2, 2, "Y", (float[]){0, 0, 0, 0});
    patch("map.exr", (int32_t[]){3, -2, 4, -1}, (int32_t[]){3, -2, 100002, -1}, 16);
    assert_heightmap_refused("map.exr", AUTO, "100000x2 is too large");
}

static void files_that_are_cut_short_are_refused(void **state) {
    (void)state;
    static const float FLAT[COUNT];
    write_hill_tiff((TiffDesc){.bits = 16, .format = SAMPLEFORMAT_INT}, 0, 1);
    write_exr("hill.exr", WIDTH, HEIGHT, "Y", FLAT);
    static const char *const PATHS[] = {"hill.tif", "hill.exr"};
    for (size_t i = 0; i < COUNT_OF(PATHS); i++) {
        Bytes file;
        Error error = {0};
        assert_succeeds(file_read(PATHS[i], MAP_MAX_FILE_BYTES, &file, &error), error);
        for (size_t size = 8; size < file.size * 9 / 10; size += 97) {
            write_bytes("short.png", file.data, size);
            assert_heightmap_refused("short.png", AUTO, "damaged or incomplete");
        }
        free(file.data);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(reads_every_kind_of_tiff),
        scratch_test(a_survey_is_brought_to_metres),
        scratch_test(reads_exr),
        scratch_test(reads_srtm_tiles),
        scratch_test(heights_packed_into_colours_are_decoded),
        scratch_test(a_true_picture_is_not_taken_for_packed_heights),
        scratch_test(signed_samples_lie_below_zero),
        scratch_test(the_byte_order_is_found),
        scratch_test(noise_is_pointed_out),
        scratch_test(voids_are_filled_and_counted),
        scratch_test(eight_bits_saved_deeper_are_as_smooth),
        scratch_test(sizes_are_limited_by_the_header_alone),
        scratch_test(files_that_are_cut_short_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
