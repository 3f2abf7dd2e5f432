#include "io/files/memory.h"
#include "io/pictures/image_file.h"
#include "support/map_files.h"

#include <string.h>

// Writes map.png, two rows high with both rows alike.
static void write_rows(uint32_t width, int depth, int type, const char *row, size_t row_size) {
    char rows[32];
    memcpy(rows, row, row_size);
    memcpy(rows + row_size, row, row_size);
    write_png("map.png", &(PngDesc){width, 2, depth, type, rows, row_size, 0});
}

static void assert_map(const char *path, HeightmapLayout layout, int width, int height,
                       const float *samples) {
    Heightmap map = load_heightmap(path, layout, &(Notes){0});
    assert_int_equal(map.facts.width, width);
    assert_int_equal(map.facts.height, height);
    for (int i = 0; i < width * height; i++)
        assert_near(map.samples[i], samples[i], 1e-7);
    free(map.samples);
}

static const HeightmapLayout AUTO = {0};

static void reads_every_kind_of_png(void **state) {
    (void)state;
    static const struct {
        int depth, type;
        const char *row;
        size_t size;
        float left, right;
    } CASES[] = {
        {16, PNG_GREY, "\x12\x34\x12\x35", 4, 0x1234 / 65535.f, 0x1235 / 65535.f},
        {16, PNG_GREY_ALPHA, "\0\1\0\0\xff\xff\1\0", 8, 1 / 65535.f, 1},
        {16, PNG_RGB, "\0\1\0\1\0\1\1\0\1\0\1\0", 12, 1 / 65535.f, 256 / 65535.f},
        {8, PNG_GREY, "\x10\x80", 2, 16 / 255.f, 128 / 255.f},
        {8, PNG_GREY, "\x33\x33", 2, 0.2f, 0.2f},
        {8, PNG_RGBA, "\x33\x33\x33\0\xff\xff\xff\1", 8, 0.2f, 1},
        {8, PNG_RGB, "\x33\0\0\xff\0\0", 6, 0.2f, 1},
        {8, PNG_RGB, "\xff\0\0\0\xff\0", 6, 77 / 255.f, 149 / 255.f},
        {4, PNG_PALETTE, "\x10", 1, 192 / 255.f, 64 / 255.f},
        {2, PNG_GREY, "\x70", 1, 1 / 3.f, 1},
        {1, PNG_GREY, "\x40", 1, 0, 1},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_rows(2, CASES[i].depth, CASES[i].type, CASES[i].row, CASES[i].size);
        float left = CASES[i].left, right = CASES[i].right;
        assert_map("map.png", AUTO, 2, 2, (float[]){left, right, left, right});
    }
}

static void reads_a_jpeg(void **state) {
    (void)state;
    // 2x2, and 40% grey throughout.
    static const char JPEG[] = "\377\330\377\333\0\103\0\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1"
                               "\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1"
                               "\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\1\377"
                               "\300\0\13\10\0\2\0\2\1\1\21\0\377\304\0\24\0\1\0\0\0\0\0\0"
                               "\0\0\0\0\0\0\0\0\0\10\377\304\0\24\20\1\0\0\0\0\0\0\0\0"
                               "\0\0\0\0\0\0\0\0\377\332\0\10\1\1\0\0\77\0\27\277\377\331";
    write_bytes("map.jpg", JPEG, sizeof JPEG - 1);
    assert_map("map.jpg", AUTO, 2, 2, (float[]){0.4f, 0.4f, 0.4f, 0.4f});
    write_bytes("map.jpg", JPEG, sizeof JPEG - 4);
    assert_heightmap_refused("map.jpg", AUTO, "JPEG file is damaged or incomplete");
    char overfull[sizeof JPEG];
    memcpy(overfull, JPEG, sizeof JPEG);
    enum { CODE_COUNTS_AT = 89 };
    memset(overfull + CODE_COUNTS_AT, 200, 4);
    write_bytes("map.jpg", overfull, sizeof JPEG - 1);
    assert_heightmap_refused("map.jpg", AUTO, "Huffman table is too long");
}

static void reads_raw_layouts(void **state) {
    (void)state;
    const float a = 1 / 65535.f, b = 256 / 65535.f;
    write_bytes("map.R16", "\0\0\1\0\0\1\xff\xff", 8);
    assert_map("map.R16", AUTO, 2, 2, (float[]){0, a, b, 1});
    assert_map("map.R16", (HeightmapLayout){.order = ORDER_BIG}, 2, 2, (float[]){0, b, a, 1});
    assert_map("map.R16", (HeightmapLayout){.flip_x = true}, 2, 2, (float[]){a, 0, 1, b});
    assert_map("map.R16", (HeightmapLayout){.flip_z = true}, 2, 2, (float[]){b, 1, 0, a});
    assert_map("map.R16", (HeightmapLayout){.height = 1}, 4, 2, (float[]){0, a, b, 1, 0, a, b, 1});

    const float floats[] = {0, 0.25f, -0.5f, 1.5f, 0.125f, 1};
    write_bytes("map.r32", floats, sizeof floats);
    assert_map("map.r32", (HeightmapLayout){.width = 3}, 3, 2, floats);
    write_bytes("map.raw", floats, 4 * sizeof(float));
    assert_map("map.raw", AUTO, 2, 2, floats);
    write_bytes("map.raw", "\0\x33\x66\xff", 4);
    assert_map("map.raw", (HeightmapLayout){.bits = 8}, 2, 2, (float[]){0, 0.2f, 0.4f, 1});
}

static float gentle_slope(int x, int y, float steepness) {
    return 20 + steepness * ((float)x + 0.4f * (float)y);
}

static void eight_bit_maps_are_not_terraced(void **state) {
    (void)state;
    enum { SIDE = 200, MARGIN = 40 };
    static uint8_t pixels[SIDE * SIDE * 3];
    static const float STEEPNESS[] = {0.03f, 0.2f, 0.7f}; // steps a sample
    for (size_t s = 0; s < COUNT_OF(STEEPNESS); s++) {
        for (int i = 0; i < SIDE * SIDE * 3; i++)
            pixels[i] = (uint8_t)lroundf(gentle_slope(i / 3 % SIDE, i / 3 / SIDE, STEEPNESS[s]));
        Bytes png = image_encode_png(&(Image){SIDE, SIDE, 3, pixels});
        write_bytes("map.png", png.data, png.size);
        Heightmap map = load_heightmap("map.png", AUTO, &(Notes){0});
        for (int i = 0; i < SIDE * SIDE; i++)
            assert_near(map.samples[i] * 255, pixels[3 * i], 0.5001);
        for (int y = MARGIN; y < SIDE - MARGIN; y++)
            for (int x = MARGIN; x < SIDE - MARGIN; x++) {
                const float *here = &map.samples[y * SIDE + x];
                assert_near((here[1] - here[0]) * 255, STEEPNESS[s], STEEPNESS[s] / 2);
            }
        free(png.data);
        free(map.samples);
    }
}

static void refuses_bad_raw_files(void **state) {
    (void)state;
    write_bytes("map.raw", "123456789", 9);
    assert_heightmap_refused("map.raw", AUTO, "3x3 with terrain.raw_depth = 8");
    assert_heightmap_refused("map.raw", (HeightmapLayout){.width = 2, .height = 2}, "which take 8");
    assert_heightmap_refused("map.raw", (HeightmapLayout){.width = 8193}, "lines of 8193");
    write_bytes("map.r32", (float[]){0, 1, 3e7f, 0}, 16);
    assert_heightmap_refused("map.r32", AUTO, "column 0, row 1 is 3e+07");
    static const char LONG_ROW[8194];
    write_bytes("map.r8", LONG_ROW, sizeof LONG_ROW);
    assert_heightmap_refused("map.r8", (HeightmapLayout){.height = 1}, "the limit is 8193");
    write_text("map.r16", "");
    assert_heightmap_refused("map.r16", AUTO, "empty");
    write_text("map.bin", "12345678");
    assert_heightmap_refused("map.bin", AUTO, "must end in .r16");
}

static void refuses_bad_pictures(void **state) {
    (void)state;
    write_bytes("map.tif", "II*\0....", 8);
    assert_heightmap_refused("map.tif", AUTO, "TIFF file is damaged");
    write_bytes("map.png", "v/1\1....", 8);
    assert_heightmap_refused("map.png", AUTO, "EXR");
    write_text("map.png", "P5 2 2 255 1234");
    assert_heightmap_refused("map.png", AUTO, "not a PNG, JPEG");
    write_text("map.asc", "ncols 2\nnrows 2\n");
    assert_heightmap_refused("map.asc", AUTO, "this is an ASCII grid");
    write_rows(100000, 8, PNG_GREY, "ab", 2);
    assert_heightmap_refused("map.png", AUTO, "100000x2 is too large; the limit is 8193");

    Bytes png = image_encode_png(&(Image){2, 2, 1, (uint8_t[]){1, 2, 3, 4}});
    for (size_t size = 0; size < png.size; size++) {
        write_bytes("map.png", png.data, size);
        assert_heightmap_refused("map.png", AUTO,
                                 size == 0  ? "empty"
                                 : size < 4 ? "not a"
                                            : "incomplete");
    }
    png.data[png.size - 22] ^= 1;
    write_bytes("map.png", png.data, png.size);
    assert_heightmap_refused("map.png", AUTO, "checksum");
    free(png.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(reads_every_kind_of_png), scratch_test(reads_a_jpeg),
        scratch_test(reads_raw_layouts),       scratch_test(eight_bit_maps_are_not_terraced),
        scratch_test(refuses_bad_raw_files),   scratch_test(refuses_bad_pictures),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
