#include "support/map_files.h"

#include "io/files/memory.h"
#include "io/pictures/image_file.h"

#include <string.h>
#include <zlib.h>

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

static void add_big(Text *text, uint32_t word) {
    for (int shift = 24; shift >= 0; shift -= 8)
        text_add(text, "%c", (int)(word >> shift & 255));
}

static void add_little(Text *text, uint32_t word) {
    for (int shift = 0; shift < 32; shift += 8)
        text_add(text, "%c", (int)(word >> shift & 255));
}

static void write_and_free(const char *path, Text *text) {
    write_bytes(path, text->data, text->length);
    free(text->data);
}

// A TIFF directory with the one tag, as both PNG and JPEG hold it.
enum { EXIF_BYTES = 26 };
static void add_exif(Text *text, int orientation) {
    text_add_bytes(text, "MM\0*\0\0\0\x08\0\1\1\x12\0\3\0\0\0\1", 18);
    add_big(text, (uint32_t)orientation << 16);
    add_big(text, 0);
}

static void add_chunk(Text *png, const char *type, const void *data, size_t size) {
    add_big(png, (uint32_t)size);
    text_add(png, "%s", type);
    text_add_bytes(png, data, size);
    add_big(png, (uint32_t)crc32(0, (Bytef *)png->data + png->length - size - 4, (uInt)size + 4));
}

void write_png(const char *path, const PngDesc *desc) {
    Text header = {0}, rows = {0}, exif = {0}, png = {0};
    add_big(&header, desc->width);
    add_big(&header, desc->height);
    text_add(&header, "%c%c%c%c%c", desc->depth, desc->colour_type, 0, 0, 0);
    for (size_t y = 0; y < desc->height; y++) {
        text_add_bytes(&rows, "", 1); // no filter
        text_add_bytes(&rows, (const char *)desc->rows + y * desc->row_bytes, desc->row_bytes);
    }
    uLongf packed_size = compressBound(rows.length);
    Bytef *packed = allocate(packed_size, 1);
    assert_int_equal(compress(packed, &packed_size, (Bytef *)rows.data, rows.length), Z_OK);
    add_exif(&exif, desc->exif_orientation);

    text_add(&png, "\x89PNG\r\n\x1a\n");
    add_chunk(&png, "IHDR", header.data, header.length);
    add_chunk(&png, "gAMA", "\0\0\xb1\x8f", 4);
    if (desc->exif_orientation) add_chunk(&png, "eXIf", exif.data, exif.length);
    if (desc->colour_type == PNG_PALETTE) add_chunk(&png, "PLTE", "\x40\x40\x40\xc0\xc0\xc0", 6);
    add_chunk(&png, "IDAT", packed, packed_size);
    add_chunk(&png, "IEND", "", 0);
    write_and_free(path, &png);
    free(header.data);
    free(rows.data);
    free(exif.data);
    free(packed);
}

void write_png_8(const char *path, int width, int height, int channels, const uint8_t *values) {
    const Bytes png = image_encode_png(&(Image){width, height, channels, (uint8_t *)values});
    write_bytes(path, png.data, png.size);
    free(png.data);
}

void write_png_16(const char *path, int width, int height, const uint16_t *grey) {
    Text rows = {0};
    for (int i = 0; i < width * height; i++)
        text_add(&rows, "%c%c", grey[i] >> 8, grey[i] & 255);
    write_png(path, &(PngDesc){(uint32_t)width, (uint32_t)height, 16, PNG_GREY, rows.data,
                               2 * (size_t)width, 0});
    free(rows.data);
}

static void add_to_text(void *text, void *data, int size) {
    text_add_bytes(text, data, (size_t)size);
}

void write_jpeg(const char *path, int width, int height, const uint8_t *grey,
                int exif_orientation) {
    Text plain = {0}, jpeg = {0};
    assert_true(stbi_write_jpg_to_func(add_to_text, &plain, width, height, 1, grey, 100));
    text_add(&jpeg, "\xff\xd8");
    if (exif_orientation) {
        text_add(&jpeg, "\xff\xe1%c%cExif%c%c", 0, 8 + EXIF_BYTES, 0, 0);
        add_exif(&jpeg, exif_orientation);
    }
    text_add_bytes(&jpeg, plain.data + 2, plain.length - 2);
    write_and_free(path, &jpeg);
    free(plain.data);
}

static void set_survey(TIFF *tiff, const TiffDesc *desc) {
    enum {
        SCALE = 33550,
        TIE = 33922,
        KEYS = 34735,
        TEXTS = 34737,
        METADATA = 42112,
        NO_DATA = 42113
    };
    static const TIFFFieldInfo FIELDS[] = {
        {SCALE, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, "scale"},
        {TIE, -1, -1, TIFF_DOUBLE, FIELD_CUSTOM, 1, 1, "tie"},
        {KEYS, -1, -1, TIFF_SHORT, FIELD_CUSTOM, 1, 1, "keys"},
        {TEXTS, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, "texts"},
        {METADATA, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, "metadata"},
        {NO_DATA, -1, -1, TIFF_ASCII, FIELD_CUSTOM, 1, 0, "no data"}};
    TIFFMergeFieldInfo(tiff, FIELDS, COUNT_OF(FIELDS));
    if (desc->no_data) TIFFSetField(tiff, NO_DATA, desc->no_data);
    if (desc->metadata) TIFFSetField(tiff, METADATA, desc->metadata);
    if (desc->system) TIFFSetField(tiff, TEXTS, desc->system);
    if (!desc->keys) return;
    uint16_t directory[64] = {1, 1, 0, 0};
    for (const uint16_t *key = desc->keys; *key; key += 2)
        memcpy(directory + 4 * (size_t)++directory[3], (uint16_t[]){key[0], 0, 1, key[1]}, 8);
    TIFFSetField(tiff, KEYS, 4 + 4 * directory[3], directory);
    TIFFSetField(tiff, SCALE, 3, (double[]){desc->cell_x, desc->cell_y, 0});
    TIFFSetField(tiff, TIE, 6, (double[]){0, 0, 0, 10, desc->top, 0});
}

static void store(void *block, size_t at, const TiffDesc *desc, double value) {
    if (desc->format == SAMPLEFORMAT_IEEEFP && desc->bits == 32)
        ((float *)block)[at] = (float)value;
    else if (desc->format == SAMPLEFORMAT_IEEEFP)
        ((double *)block)[at] = value;
    else if (desc->bits == 8)
        ((uint8_t *)block)[at] = (uint8_t)(int64_t)value;
    else if (desc->bits == 16)
        ((uint16_t *)block)[at] = (uint16_t)(int64_t)value;
    else
        ((uint32_t *)block)[at] = (uint32_t)(int64_t)value;
}

void write_tiff(const char *path, const TiffDesc *desc, const double *values) {
    enum { STRIP_ROWS = 7 };
    TIFF *tiff = TIFFOpen(path, desc->big_endian ? "wb" : "wl");
    assert_non_null(tiff);
    const int across = desc->tile ? desc->tile : desc->width;
    const int down = desc->tile ? desc->tile : STRIP_ROWS;
    TIFFSetField(tiff, TIFFTAG_IMAGEWIDTH, desc->width);
    TIFFSetField(tiff, TIFFTAG_IMAGELENGTH, desc->height);
    TIFFSetField(tiff, TIFFTAG_BITSPERSAMPLE, desc->bits);
    TIFFSetField(tiff, TIFFTAG_SAMPLEFORMAT, desc->format);
    TIFFSetField(tiff, TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_MINISBLACK);
    if (desc->compression) TIFFSetField(tiff, TIFFTAG_COMPRESSION, desc->compression);
    if (desc->orientation) TIFFSetField(tiff, TIFFTAG_ORIENTATION, desc->orientation);
    if (desc->tile) TIFFSetField(tiff, TIFFTAG_TILEWIDTH, across);
    TIFFSetField(tiff, desc->tile ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP, down);
    set_survey(tiff, desc);

    const tmsize_t row_bytes = (tmsize_t)across * desc->bits / 8;
    void *block = allocate((size_t)down, (size_t)row_bytes);
    uint32_t index = 0;
    for (int top = 0; top < desc->height; top += down)
        for (int left = 0; left < desc->width; left += across, index++) {
            int y = 0;
            for (; y < down && top + y < desc->height; y++)
                for (int x = 0; x < across && left + x < desc->width; x++)
                    store(block, (size_t)y * across + x, desc,
                          values[(top + y) * desc->width + left + x]);
            assert_true((desc->tile
                             ? TIFFWriteEncodedTile(tiff, index, block, down * row_bytes)
                             : TIFFWriteEncodedStrip(tiff, index, block, y * row_bytes)) > 0);
        }
    free(block);
    TIFFClose(tiff);
}

static void add_attribute(Text *exr, const char *name, const char *type, const void *value,
                          size_t size) {
    text_add(exr, "%s%c%s%c", name, 0, type, 0);
    add_little(exr, (uint32_t)size);
    text_add_bytes(exr, value, size);
}

void write_exr(const char *path, int width, int height, const char *channels, const float *values) {
    enum { FLOAT = 2, FIRST_COLUMN = 3, FIRST_ROW = -2 }; // the window need not start at zero
    const int count = (int)strlen(channels);
    const int32_t window[] = {FIRST_COLUMN, FIRST_ROW, FIRST_COLUMN + width - 1,
                              FIRST_ROW + height - 1};
    Text exr = {0}, list = {0};
    for (int i = 0; i < count; i++) {
        text_add(&list, "%c%c", channels[i], 0);
        text_add_bytes(&list, (const char *)(int32_t[]){FLOAT, 0, 1, 1}, 16);
    }
    text_add_bytes(&exr, "v/1\1\2\0\0", 8);
    add_attribute(&exr, "channels", "chlist", list.data, list.length + 1);
    add_attribute(&exr, "compression", "compression", "", 1);
    add_attribute(&exr, "dataWindow", "box2i", window, sizeof window);
    add_attribute(&exr, "displayWindow", "box2i", window, sizeof window);
    add_attribute(&exr, "lineOrder", "lineOrder", "", 1);
    add_attribute(&exr, "pixelAspectRatio", "float", (float[]){1}, 4);
    add_attribute(&exr, "screenWindowCenter", "v2f", (float[]){0, 0}, 8);
    add_attribute(&exr, "screenWindowWidth", "float", (float[]){1}, 4);
    text_add_bytes(&exr, "", 1);
    const uint32_t row_bytes = 4u * width * count, first = (uint32_t)exr.length + 8u * height;
    for (int y = 0; y < height; y++) {
        add_little(&exr, first + y * (8 + row_bytes));
        add_little(&exr, 0);
    }
    for (int y = 0; y < height; y++) {
        add_little(&exr, (uint32_t)(FIRST_ROW + y));
        add_little(&exr, row_bytes);
        for (int i = 0; i < count * width; i++)
            text_add_bytes(&exr, (const char *)&values[(y * width + i % width) * count + i / width],
                           4);
    }
    write_and_free(path, &exr);
    free(list.data);
}

Heightmap load_heightmap(const char *path, HeightmapLayout layout, Notes *notes) {
    Heightmap map;
    Error error = {0};
    *notes = (Notes){0};
    assert_succeeds(heightmap_load(path, &layout, &map, notes, &error), error);
    return map;
}

void assert_heightmap_refused(const char *path, HeightmapLayout layout, const char *message) {
    Heightmap map;
    Error error = {0};
    assert_false(heightmap_load(path, &layout, &map, &(Notes){0}, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_memory_equal(error.text, path, strlen(path));
    assert_contains(error.text, message);
    assert_null(strchr(error.text, '\n'));
}
