#include "base/heightmap_file.h"

#include "base/deterrace.h"
#include "base/image_file.h"
#include "base/memory.h"
#include "base/path.h"
#include "base/raw_heightmap.h"
#include "base/text.h"

#include <string.h>

static bool ends_in(const char *path, const char *const *extensions) {
    for (; *extensions; extensions++)
        if (text_matches(path_extension(path), *extensions)) return true;
    return false;
}

static bool is_named_raw(const char *path) {
    return ends_in(path, (const char *[]){".r16", ".raw", ".r32", ".r8", NULL});
}

bool heightmap_is_named(const char *path) {
    return is_named_raw(path) ||
           ends_in(path, (const char *[]){".png", ".jpg", ".jpeg", ".tif", ".tiff", ".exr", NULL});
}

// Raw samples may begin like any format by chance, but not with a PNG's whole signature.
static bool is_raw(Bytes file, const char *name) {
    return is_named_raw(name) && (file.size < 8 || memcmp(file.data, "\x89PNG\r\n\x1a\n", 8) != 0);
}

static bool measure(Bytes file, const char *name, HeightmapLayout *layout, Error *error) {
    if (file.size > 0 && !heightmap_is_named(name) && !image_format(file))
        return fail(error, ERROR_INPUT,
                    "%s: not a PNG or JPEG file; a headerless heightmap's name must end in .r16, "
                    ".raw or .r32",
                    name);
    if (is_raw(file, name) ? !raw_heightmap_measure(file, name, layout, error)
                           : !image_measure(file, name, &layout->width, &layout->height, error))
        return false;
    return (layout->width > 0 && layout->height > 0) ||
           fail(error, ERROR_INPUT, "%s: the picture has no pixels", name);
}

static inline uint32_t stored_value(const StoredImage *image, size_t index) {
    return image->bits == 8 ? ((const uint8_t *)image->values)[index]
                            : ((const uint16_t *)image->values)[index];
}

// Shares of red, green and blue in the height, out of 256: their brightness, which for grey is
// exactly the grey, or the one channel in use if the others are black.
static void weigh_channels(const StoredImage *image, uint32_t weights[3]) {
    static const uint32_t BRIGHTNESS[] = {77, 150, 29};
    uint32_t used[3] = {0};
    size_t count = (size_t)image->width * image->height * image->channels;
    for (size_t at = 0; at < count && !(used[0] && used[1]); at += image->channels)
        for (int c = 0; c < 3; c++)
            used[c] |= stored_value(image, at + c);
    bool single = !!used[0] + !!used[1] + !!used[2] == 1;
    for (int c = 0; c < 3; c++)
        weights[c] = single ? 256 * !!used[c] : BRIGHTNESS[c];
}

// In place, so that a large colour map needs no second copy.
static void keep_grey(StoredImage *image) {
    uint32_t weights[3] = {256, 0, 0};
    int colours = image->channels >= 3 ? 3 : 1;
    if (colours == 3) weigh_channels(image, weights);
    size_t count = (size_t)image->width * image->height;
    for (size_t i = 0; i < count; i++) {
        uint32_t sum = 128;
        for (int c = 0; c < colours; c++)
            sum += weights[c] * stored_value(image, i * image->channels + c);
        if (image->bits == 8)
            ((uint8_t *)image->values)[i] = (uint8_t)(sum >> 8);
        else
            ((uint16_t *)image->values)[i] = (uint16_t)(sum >> 8);
    }
    image->channels = 1;
    image->values = reallocate(image->values, count, (size_t)image->bits / 8);
}

static float *picture_samples(Bytes file, const char *name, HeightmapLayout *layout, Error *error) {
    StoredImage image;
    if (!image_decode_stored(file, name, &image, error)) return NULL;
    if (image.channels > 1) keep_grey(&image);
    layout->width = image.width;
    layout->height = image.height;

    size_t count = (size_t)image.width * image.height;
    float *samples = image.bits == 8 ? deterrace(image.values, image.width, image.height)
                                     : allocate(count, sizeof *samples);
    for (size_t i = 0; image.bits == 16 && i < count; i++)
        samples[i] = (float)stored_value(&image, i) / 65535;
    free(image.values);
    return samples;
}

// A single row or column is repeated, since the ground needs a sample on each edge.
static void widen(Heightmap *map) {
    Heightmap wide = {map->width + (map->width == 1), map->height + (map->height == 1), NULL};
    wide.samples = allocate((size_t)wide.width * wide.height, sizeof(float));
    for (int y = 0; y < wide.height; y++)
        for (int x = 0; x < wide.width; x++)
            wide.samples[y * wide.width + x] =
                map->samples[y % map->height * map->width + x % map->width];
    free(map->samples);
    *map = wide;
}

static void flip(Heightmap *map, bool flip_x, bool flip_z) {
    for (int y = 0; y < map->height; y++)
        for (int x = 0; x < map->width; x++) {
            float *here = &map->samples[y * map->width + x];
            float *there = &map->samples[(flip_z ? map->height - 1 - y : y) * map->width +
                                         (flip_x ? map->width - 1 - x : x)];
            if (here >= there) continue;
            float held = *here;
            *here = *there;
            *there = held;
        }
}

bool heightmap_decode(Bytes file, const char *name, const HeightmapLayout *layout, Heightmap *map,
                      Error *error) {
    HeightmapLayout found = *layout;
    if (!measure(file, name, &found, error)) return false;
    float *samples = !is_raw(file, name) ? picture_samples(file, name, &found, error)
                     : found.bits == 8   ? deterrace(file.data, found.width, found.height)
                                         : raw_heightmap_samples(file, name, &found, error);
    if (!samples) return false;
    *map = (Heightmap){found.width, found.height, samples};
    if (map->width == 1 || map->height == 1) widen(map);
    if (layout->flip_x || layout->flip_z) flip(map, layout->flip_x, layout->flip_z);
    return true;
}

bool heightmap_load(const char *path, const HeightmapLayout *layout, Heightmap *map, Error *error) {
    Bytes file;
    bool loaded = file_read(path, MAP_MAX_FILE_BYTES, &file, error) &&
                  heightmap_decode(file, path, layout, map, error);
    free(file.data);
    return loaded;
}

bool heightmap_measure(const char *path, const HeightmapLayout *layout, Heightmap *map,
                       Error *error) {
    Bytes file;
    HeightmapLayout found = *layout;
    bool measured =
        file_read(path, MAP_MAX_FILE_BYTES, &file, error) && measure(file, path, &found, error);
    free(file.data);
    *map = (Heightmap){found.width + (found.width == 1), found.height + (found.height == 1), NULL};
    return measured;
}
