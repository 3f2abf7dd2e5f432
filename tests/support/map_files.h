// Writers for the map formats that Sward reads and does not write.
#pragma once
#include "io/elevation/heightmap_file.h"
#include "io/files/text.h"
#include "support/scratch.h"

#include <tiffio.h>

// `rows` holds the rows end to end, as the file stores them. `exif_orientation` may be 0.
typedef struct {
    uint32_t width, height;
    int depth, colour_type;
    const void *rows;
    size_t row_bytes;
    int exif_orientation;
} PngDesc;
enum { PNG_GREY = 0, PNG_RGB = 2, PNG_PALETTE = 3, PNG_GREY_ALPHA = 4, PNG_RGBA = 6 };
void write_png(const char *path, const PngDesc *desc);
// These two take values in the machine's own order.
void write_png_8(const char *path, int width, int height, int channels, const uint8_t *values);
void write_png_16(const char *path, int width, int height, const uint16_t *grey);
// A grey JPEG at the best quality. `exif_orientation` may be 0.
void write_jpeg(const char *path, int width, int height, const uint8_t *grey, int exif_orientation);

// Zeros give an uncompressed, little-endian file in strips, with no survey.
typedef struct {
    int width, height;
    int bits, format; // a SAMPLEFORMAT
    int compression;  // a COMPRESSION
    int tile;         // its side; 0 for strips
    bool big_endian;
    int orientation;
    double cell_x, cell_y; // in the survey's units
    double top;            // the northing or latitude of its upper edge
    const uint16_t *keys;  // GeoTIFF's, as pairs of name and value, ending with 0
    const char *no_data, *metadata, *system;
} TiffDesc;
void write_tiff(const char *path, const TiffDesc *desc, const double *values);

// Uncompressed floats. `channels` is letters in alphabetical order, such as "BGR", and `values`
// holds them for one pixel after another.
void write_exr(const char *path, int width, int height, const char *channels, const float *values);

// Fails the test if the map does not load. Release its samples with free().
Heightmap load_heightmap(const char *path, HeightmapLayout layout, Notes *notes);
void assert_heightmap_refused(const char *path, HeightmapLayout layout, const char *message);
