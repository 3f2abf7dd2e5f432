#include "base/image_file.h"

#include "base/memory.h"

#include <string.h>
#include <zlib.h>

// stb grows its buffer for as long as a PNG's data goes on, whatever size the header gives. Its
// hook takes no context, so the bound for the picture being decoded is kept here.
static _Thread_local size_t growth_limit;
static _Thread_local bool grew_too_far;

static void *bounded_realloc(void *block, size_t bytes) {
    grew_too_far = bytes > growth_limit;
    return grew_too_far ? NULL : realloc(block, bytes);
}

#define STBI_MALLOC malloc
#define STBI_REALLOC bounded_realloc
#define STBI_FREE free
// Static, because Dear ImGui links the system's libstb, which has every decoder under these names.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_JPEG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STBI_MAX_DIMENSIONS MAP_MAX_SIDE
#include <stb_image.h>

const char *image_format(Bytes file) {
    static const struct {
        const char *format, *start;
        size_t length;
    } SIGNATURES[] = {{"PNG", "\x89PNG", 4},  {"JPEG", "\xff\xd8\xff", 3}, {"TIFF", "II*\0", 4},
                      {"TIFF", "MM\0*", 4},   {"TIFF", "II+\0", 4},        {"TIFF", "MM\0+", 4},
                      {"OpenEXR", "v/1\1", 4}};
    for (size_t i = 0; i < COUNT_OF(SIGNATURES); i++)
        if (file.size >= SIGNATURES[i].length &&
            memcmp(file.data, SIGNATURES[i].start, SIGNATURES[i].length) == 0)
            return SIGNATURES[i].format;
    return NULL;
}

static bool is_format(Bytes file, const char *format) {
    const char *found = image_format(file);
    return found && strcmp(found, format) == 0;
}

static uint32_t big_endian(const unsigned char *bytes, int count) {
    uint32_t value = 0;
    for (int i = 0; i < count; i++)
        value = value << 8 | bytes[i];
    return value;
}

// stb checks no checksums, so a damaged file would come in as spikes in the terrain.
static const char *png_damage(Bytes file) {
    enum { SIGNATURE_BYTES = 8, FRAME_BYTES = 12 }; // a chunk's length, type and checksum
    for (size_t at = SIGNATURE_BYTES; at + FRAME_BYTES <= file.size;) {
        const unsigned char *type = file.data + at + 4;
        uint32_t length = big_endian(file.data + at, 4);
        if (length > file.size - at - FRAME_BYTES) break;
        bool critical = type[0] < 'a';
        if (critical && crc32(0, type, length + 4) != big_endian(type + 4 + length, 4))
            return "a checksum is wrong";
        if (memcmp(type, "IEND", 4) == 0) return NULL;
        at += length + FRAME_BYTES;
    }
    return "it is cut short";
}

// Read here because stb gives no size for a picture that is over its limit.
static bool read_size(Bytes file, uint32_t *width, uint32_t *height) {
    const unsigned char *data = file.data;
    if (is_format(file, "PNG")) {
        if (file.size < 24 || memcmp(data + 12, "IHDR", 4) != 0) return false;
        *width = big_endian(data + 16, 4);
        *height = big_endian(data + 20, 4);
        return true;
    }
    for (size_t at = 2; at + 9 <= file.size;) {
        bool is_marker = data[at] == 0xff && data[at + 1] != 0xff;
        if (is_marker && data[at + 1] >= 0xc0 && data[at + 1] <= 0xc3) { // the start of the frame
            *height = big_endian(data + at + 5, 2);
            *width = big_endian(data + at + 7, 2);
            return true;
        }
        at += is_marker ? 2 + big_endian(data + at + 2, 2) : 1;
    }
    return false;
}

static bool damaged(Bytes file, const char *name, const char *cause, Error *error) {
    return fail(error, ERROR_INPUT, "%s: this %s file is damaged or incomplete (%s)", name,
                image_format(file), cause ? cause : "its data makes no sense");
}

bool image_measure(Bytes file, const char *name, int *width, int *height, Error *error) {
    if (file.size == 0) return fail(error, ERROR_INPUT, "%s: the file is empty", name);
    if (!image_format(file)) return fail(error, ERROR_INPUT, "%s: not a PNG or JPEG file", name);
    if (!is_format(file, "PNG") && !is_format(file, "JPEG"))
        return fail(error, ERROR_INPUT,
                    "%s: %s files cannot be read; export a PNG instead (for a heightmap, a 16-bit "
                    "PNG, .r16 or .r32)",
                    name, is_format(file, "TIFF") ? "TIFF" : "OpenEXR (EXR)");

    uint32_t columns, rows;
    if (!read_size(file, &columns, &rows)) return damaged(file, name, "it gives no size", error);
    if (columns > MAP_MAX_SIDE || rows > MAP_MAX_SIDE)
        return fail(error, ERROR_INPUT, "%s: %ux%u is too large; the limit is %d a side", name,
                    (unsigned)columns, (unsigned)rows, MAP_MAX_SIDE);
    *width = (int)columns;
    *height = (int)rows;
    return true;
}

// With `channels` 0, the picture keeps its own channels and depth.
static bool decode(Bytes file, const char *name, int channels, StoredImage *image, Error *error) {
    *image = (StoredImage){0};
    if (!image_measure(file, name, &image->width, &image->height, error)) return false;
    const char *damage = is_format(file, "PNG") ? png_damage(file) : NULL;
    if (damage) return damaged(file, name, damage, error);

    // Buffers grow by doubling, and a pixel has 8 bytes at most.
    growth_limit = 2 * (file.size + (size_t)8 * (image->width + 8) * (image->height + 8)) + 65536;
    grew_too_far = false;
    int size = (int)file.size, *width = &image->width, *height = &image->height;
    image->bits = channels == 0 && stbi_is_16_bit_from_memory(file.data, size) ? 16 : 8;
    if (image->bits == 16)
        image->values =
            stbi_load_16_from_memory(file.data, size, width, height, &image->channels, channels);
    else
        image->values =
            stbi_load_from_memory(file.data, size, width, height, &image->channels, channels);
    if (image->values) return true;

    if (grew_too_far)
        return damaged(file, name, "it holds far more data than its size needs", error);
    const char *cause = stbi_failure_reason();
    if (cause && strcmp(cause, "Out of memory") == 0)
        return fail(error, ERROR_SYSTEM, "%s: not enough memory to decode it", name);
    return damaged(file, name, cause, error);
}

bool image_decode_stored(Bytes file, const char *name, StoredImage *image, Error *error) {
    return decode(file, name, 0, image, error);
}

bool image_decode(const unsigned char *data, size_t size, const char *name, Image *rgba,
                  Error *error) {
    StoredImage image;
    if (!decode((Bytes){(unsigned char *)data, size}, name, 4, &image, error)) return false;
    *rgba = (Image){image.width, image.height, 4, image.values};
    return true;
}

bool image_load(const char *path, Image *rgba, Error *error) {
    Bytes file;
    bool loaded = file_read(path, MAP_MAX_FILE_BYTES, &file, error) &&
                  image_decode(file.data, file.size, path, rgba, error);
    free(file.data);
    return loaded;
}

bool image_load_channel(const char *path, Channel channel, Image *mask, Error *error) {
    Bytes file;
    StoredImage image = {0};
    if (file_read(path, MAP_MAX_FILE_BYTES, &file, error))
        image_decode_stored(file, path, &image, error);
    free(file.data);
    if (!image.values) return false;

    size_t count = (size_t)image.width * image.height;
    *mask = (Image){image.width, image.height, 1, allocate(count, 1)};
    bool opaque = channel == CHANNEL_ALPHA && image.channels % 2 == 1;
    size_t at = channel == CHANNEL_ALPHA ? (size_t)image.channels - 1
                : image.channels < 3     ? 0
                                         : (size_t)channel;
    const uint8_t *narrow = image.values;
    const uint16_t *wide = image.values;
    for (size_t i = 0; i < count; i++, at += image.channels)
        mask->pixels[i] = opaque ? 255 : image.bits == 8 ? narrow[at] : (wide[at] + 128) / 257;
    free(image.values);
    return true;
}
