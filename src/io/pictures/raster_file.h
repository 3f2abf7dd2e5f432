// Tells the formats of pictures apart, and hands each to its reader.
#pragma once
#include "io/files/file.h"
#include "io/pictures/raster.h"

typedef enum {
    FORMAT_UNKNOWN,
    FORMAT_PNG,
    FORMAT_JPEG,
    FORMAT_TIFF,
    FORMAT_EXR,
    FORMAT_BMP,
    FORMAT_TGA
} RasterFormat;

// By the first bytes, except that a TGA file has no signature and goes by its name.
RasterFormat raster_format(Bytes file, const char *name);
// Whether the name ends as that of one of these formats does.
bool raster_is_named(const char *name);
// The picture comes out upright. `name` starts every message.
bool raster_decode(Bytes file, const char *name, Raster *raster, Error *error);
bool raster_load(const char *path, Raster *raster, Error *error);

// The readers, in stb_file.c, tiff_file.c and exr_file.c, and the message that they share.
bool stb_decode(Bytes file, const char *name, RasterFormat format, Raster *raster, Error *error);
bool tiff_decode(Bytes file, const char *name, Raster *raster, Error *error);
bool exr_decode(Bytes file, const char *name, Raster *raster, Error *error);
bool raster_damaged(const char *name, RasterFormat format, const char *cause, Error *error);
