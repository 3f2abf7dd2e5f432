// The first picture of a TIFF file, through libtiff.
#include "io/pictures/raster_file.h"

#include "base/half.h"
#include "io/elevation/geotiff.h"
#include "io/files/memory.h"

#include <string.h>

// What libtiff may allocate at once, and the most that one strip or tile may hold.
static const tmsize_t LARGEST_BLOCK = (tmsize_t)MAP_MAX_SIDE * MAP_MAX_SIDE * 8;

typedef struct {
    Bytes file;
    uint64_t at;
    char problem[200]; // libtiff's latest complaint
} Source;

static tmsize_t source_read(thandle_t handle, void *into, tmsize_t wanted) {
    Source *source = handle;
    const size_t count = bytes_read(source->file, source->at, into, (uint64_t)wanted);
    source->at += count;
    return (tmsize_t)count;
}

static toff_t source_size(thandle_t handle) {
    return ((const Source *)handle)->file.size;
}

static toff_t source_seek(thandle_t handle, toff_t offset, int from) {
    Source *source = handle;
    return source->at = offset + (from == SEEK_SET   ? 0
                                  : from == SEEK_CUR ? source->at
                                                     : source->file.size);
}

static int source_close(thandle_t handle) {
    (void)handle;
    return 0;
}

// Keeps libtiff from printing. `source` is NULL for warnings, which are of tags that it doesn't
// know.
PRINTF_LIKE(4, 0)
static int keep_message(TIFF *tiff, void *source, const char *module, const char *format,
                        va_list arguments) {
    (void)tiff, (void)module;
    if (!source) return 1;
    char *problem = ((Source *)source)->problem;
    vsnprintf(problem, sizeof((Source *)source)->problem, format, arguments);
    problem[strcspn(problem, "\r\n")] = '\0';
    return 1;
}

static TIFF *open_source(Source *source) {
    TIFFOpenOptions *options = TIFFOpenOptionsAlloc();
    TIFFOpenOptionsSetMaxSingleMemAlloc(options, LARGEST_BLOCK);
    TIFFOpenOptionsSetErrorHandlerExtR(options, keep_message, source);
    TIFFOpenOptionsSetWarningHandlerExtR(options, keep_message, NULL);
    TIFF *tiff = TIFFClientOpenExt("TIFF", "rm", source, source_read, source_read, source_seek,
                                   source_close, source_size, NULL, NULL, options);
    TIFFOpenOptionsFree(options);
    return tiff;
}

// A block is a tile or a strip. Planar files keep each band in blocks of its own.
typedef struct {
    uint32_t width, height, block_width, block_height;
    uint16_t bits, format, bands, planar, photometric, orientation, compression;
    tmsize_t block_bytes;
    bool tiled;
} Layout;

static Layout read_layout(TIFF *tiff) {
    Layout layout = {.photometric = PHOTOMETRIC_MINISBLACK, .tiled = TIFFIsTiled(tiff)};
    TIFFGetField(tiff, TIFFTAG_IMAGEWIDTH, &layout.width);
    TIFFGetField(tiff, TIFFTAG_IMAGELENGTH, &layout.height);
    TIFFGetField(tiff, TIFFTAG_PHOTOMETRIC, &layout.photometric);
    TIFFGetField(tiff, TIFFTAG_COMPRESSION, &layout.compression);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_BITSPERSAMPLE, &layout.bits);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_SAMPLEFORMAT, &layout.format);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_SAMPLESPERPIXEL, &layout.bands);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_PLANARCONFIG, &layout.planar);
    TIFFGetFieldDefaulted(tiff, TIFFTAG_ORIENTATION, &layout.orientation);
    layout.block_width = layout.width;
    if (layout.tiled) TIFFGetField(tiff, TIFFTAG_TILEWIDTH, &layout.block_width);
    TIFFGetFieldDefaulted(tiff, layout.tiled ? TIFFTAG_TILELENGTH : TIFFTAG_ROWSPERSTRIP,
                          &layout.block_height);
    if (!layout.tiled && layout.block_height > layout.height) layout.block_height = layout.height;
    layout.block_bytes = layout.tiled ? TIFFTileSize(tiff) : TIFFStripSize(tiff);
    return layout;
}

// Whether the samples are plain numbers, and not packed bits, a palette or another colour space.
static bool holds_numbers(const Layout *layout) {
    const int bits = layout->bits;
    const bool whole = layout->format == SAMPLEFORMAT_UINT || layout->format == SAMPLEFORMAT_INT;
    const bool real = layout->format == SAMPLEFORMAT_IEEEFP;
    return layout->photometric <= PHOTOMETRIC_RGB &&
           ((whole && bits == 8) || ((whole || real) && (bits == 16 || bits == 32)) ||
            (real && bits == 64));
}

static float number_at(const Layout *layout, const void *block, size_t at) {
    const int bits = layout->bits;
    if (layout->format == SAMPLEFORMAT_IEEEFP)
        return bits == 16   ? float_from_half(((const uint16_t *)block)[at])
               : bits == 32 ? ((const float *)block)[at]
                            : (float)((const double *)block)[at];
    if (layout->format == SAMPLEFORMAT_INT)
        return bits == 8    ? (float)((const int8_t *)block)[at]
               : bits == 16 ? (float)((const int16_t *)block)[at]
                            : (float)((const int32_t *)block)[at];
    return bits == 8    ? (float)((const uint8_t *)block)[at]
           : bits == 16 ? (float)((const uint16_t *)block)[at]
                        : (float)((const uint32_t *)block)[at];
}

static void put(Raster *raster, size_t at, float value) {
    if (raster->type == SAMPLE_8_BIT)
        ((uint8_t *)raster->values)[at] = (uint8_t)value;
    else if (raster->type == SAMPLE_16_BIT)
        ((uint16_t *)raster->values)[at] = (uint16_t)value;
    else
        ((float *)raster->values)[at] = value;
}

typedef struct {
    uint32_t left, top;
    int plane; // 0 unless the file is planar
} BlockPlace;

// With no `block`, fills its place as having no data: GDAL can leave such blocks out of a file.
static void copy_block(const Layout *layout, const void *block, BlockPlace place, Raster *raster) {
    const bool planar = layout->planar == PLANARCONFIG_SEPARATE;
    const bool inverted =
        layout->photometric == PHOTOMETRIC_MINISWHITE && raster->type != SAMPLE_FLOAT;
    const bool can_mark = raster->type == SAMPLE_FLOAT
                              ? !isnan(raster->no_data)
                              : raster->no_data >= 0 && raster->no_data <= raster->full_scale;
    const float absent = can_mark ? raster->no_data : 0;
    const size_t stride = planar ? 1 : layout->bands;
    for (int band = 0; band < (planar ? 1 : raster->channels); band++)
        for (size_t y = 0; y < layout->block_height && place.top + y < layout->height; y++)
            for (size_t x = 0; x < layout->block_width && place.left + x < layout->width; x++) {
                const size_t pixel = (place.top + y) * layout->width + place.left + x;
                const size_t from = (y * layout->block_width + x) * stride + band;
                const float value = block ? number_at(layout, block, from) : absent;
                put(raster, pixel * raster->channels + place.plane + band,
                    inverted && place.plane + band == 0 ? raster->full_scale - value : value);
            }
}

static bool read_block(TIFF *tiff, const Layout *layout, BlockPlace place, void *block,
                       Raster *raster) {
    const uint16_t plane = (uint16_t)place.plane;
    const uint32_t index = layout->tiled ? TIFFComputeTile(tiff, place.left, place.top, 0, plane)
                                         : TIFFComputeStrip(tiff, place.top, plane);
    int unlisted = 0;
    const bool left_out = TIFFGetStrileOffsetWithErr(tiff, index, &unlisted) == 0 && !unlisted &&
                          TIFFGetStrileByteCount(tiff, index) == 0;
    if (!left_out && (layout->tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(
                         tiff, index, block, layout->block_bytes) < 0)
        return false;
    copy_block(layout, left_out ? NULL : block, place, raster);
    return true;
}

// Wider integers hold metres or the like, unless they are too large to: then they use their range.
static float full_scale_of(const Layout *layout, const Raster *raster) {
    const float LARGEST_MEASURE = 1e6f, range = ldexpf(1, layout->bits) - 1;
    if (layout->format == SAMPLEFORMAT_IEEEFP) return 1;
    if (layout->bits <= 16) return range;
    for (size_t pixel = 0; pixel < raster_pixels(raster); pixel++) {
        const float value = raster_value(raster, pixel, 0);
        if (value > LARGEST_MEASURE && value != raster->no_data) return range;
    }
    return 1;
}

// A second band is kept only if it is alpha. Three or more are taken for colours, as in a splat
// map.
static int count_channels(TIFF *tiff, const Layout *layout) {
    uint16_t extras = 0, *kinds = NULL;
    TIFFGetField(tiff, TIFFTAG_EXTRASAMPLES, &extras, &kinds);
    if (layout->bands == 2 && (extras == 0 || kinds[0] == EXTRASAMPLE_UNSPECIFIED)) return 1;
    return layout->bands < 4 ? layout->bands : 4;
}

static bool read_numbers(TIFF *tiff, const Layout *layout, Raster *raster) {
    const bool narrow = layout->format == SAMPLEFORMAT_UINT && layout->bits <= 16;
    *raster = raster_create((int)layout->width, (int)layout->height, count_channels(tiff, layout),
                            !narrow             ? SAMPLE_FLOAT
                            : layout->bits == 8 ? SAMPLE_8_BIT
                                                : SAMPLE_16_BIT);
    raster->no_data = geotiff_no_data(tiff);
    void *block = allocate((size_t)layout->block_bytes, 1);
    const int planes = layout->planar == PLANARCONFIG_SEPARATE ? raster->channels : 1;
    bool read = true;
    for (int plane = 0; plane < planes; plane++)
        for (uint32_t top = 0; read && top < layout->height; top += layout->block_height)
            for (uint32_t left = 0; read && left < layout->width; left += layout->block_width)
                read = read_block(tiff, layout, (BlockPlace){left, top, plane}, block, raster);
    free(block);
    if (read) raster->full_scale = full_scale_of(layout, raster);
    return read;
}

// Asking for the file's own orientation leaves the rows as they are stored.
static bool read_colours(TIFF *tiff, const Layout *layout, Raster *raster) {
    *raster = raster_create((int)layout->width, (int)layout->height, 4, SAMPLE_8_BIT);
    uint32_t *words = raster->values;
    if (!TIFFReadRGBAImageOriented(tiff, layout->width, layout->height, words, layout->orientation,
                                   1))
        return false;
    for (size_t i = 0; i < raster_pixels(raster); i++)
        memcpy(&words[i],
               (uint8_t[]){TIFFGetR(words[i]), TIFFGetG(words[i]), TIFFGetB(words[i]),
                           TIFFGetA(words[i])},
               4);
    return true;
}

static bool read_picture(TIFF *tiff, const Source *source, const char *name, Raster *raster,
                         Error *error) {
    const Layout layout = read_layout(tiff);
    char reason[1024];
    if (!raster_check_size(layout.width, layout.height, name, error)) return false;
    if (layout.block_bytes < 1 || layout.block_bytes > LARGEST_BLOCK)
        return fail(error, ERROR_INPUT, "%s: a tile or strip is empty, or over the limit of %d MiB",
                    name, (int)(LARGEST_BLOCK >> 20));
    if (!TIFFIsCODECConfigured(layout.compression))
        return fail(error, ERROR_INPUT,
                    "%s: libtiff cannot unpack TIFF compression %d; use deflate", name,
                    layout.compression);
    if (!holds_numbers(&layout) && !TIFFRGBAImageOK(tiff, reason))
        return fail(error, ERROR_INPUT,
                    "%s: this kind of TIFF cannot be read (%s); save it with 8, 16 or 32 bits",
                    name, reason);

    if (!(holds_numbers(&layout) ? read_numbers : read_colours)(tiff, &layout, raster)) {
        free(raster->values);
        return raster_damaged(name, FORMAT_TIFF, source->problem, error);
    }
    raster->lossy = layout.compression == COMPRESSION_JPEG;
    raster->survey = geotiff_survey(tiff, raster->height);
    raster_orient(raster,
                  raster->survey.cell_x > 0 ? geotiff_orientation(tiff) : layout.orientation);
    return true;
}

bool tiff_decode(Bytes file, const char *name, Raster *raster, Error *error) {
    Source source = {.file = file};
    TIFF *tiff = open_source(&source);
    if (!tiff) return raster_damaged(name, FORMAT_TIFF, source.problem, error);
    const bool read = read_picture(tiff, &source, name, raster, error);
    TIFFClose(tiff);
    return read;
}
