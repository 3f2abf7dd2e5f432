#include "io/pictures/raster_file.h"

#include "io/files/memory.h"
#include "io/files/path.h"
#include "io/pictures/foreign_file.h"

#include <string.h>

RasterFormat raster_format(Bytes file, const char *name) {
    static const struct {
        RasterFormat format;
        const char *start;
        size_t length;
    } SIGNATURES[] = {{FORMAT_PNG, "\x89PNG", 4}, {FORMAT_JPEG, "\xff\xd8\xff", 3},
                      {FORMAT_TIFF, "II*\0", 4},  {FORMAT_TIFF, "MM\0*", 4},
                      {FORMAT_TIFF, "II+\0", 4},  {FORMAT_TIFF, "MM\0+", 4},
                      {FORMAT_EXR, "v/1\1", 4},   {FORMAT_BMP, "BM", 2}};
    for (size_t i = 0; i < COUNT_OF(SIGNATURES); i++)
        if (file.size >= SIGNATURES[i].length &&
            memcmp(file.data, SIGNATURES[i].start, SIGNATURES[i].length) == 0)
            return SIGNATURES[i].format;
    return path_ends_in(name, ".tga") ? FORMAT_TGA : FORMAT_UNKNOWN;
}

bool raster_is_named(const char *name) {
    return path_ends_in(name, ".png .jpg .jpeg .tif .tiff .exr .bmp .tga");
}

bool raster_damaged(const char *name, RasterFormat format, const char *cause, Error *error) {
    static const char *const NAMES[] = {
        [FORMAT_PNG] = "PNG", [FORMAT_JPEG] = "JPEG", [FORMAT_TIFF] = "TIFF",
        [FORMAT_EXR] = "EXR", [FORMAT_BMP] = "BMP",   [FORMAT_TGA] = "TGA"};
    return fail(error, ERROR_INPUT, "%s: this %s file is damaged or incomplete (%s)", name,
                NAMES[format], cause && cause[0] ? cause : "its data makes no sense");
}

bool raster_decode(Bytes file, const char *name, Raster *raster, Error *error) {
    if (file.size == 0) return fail(error, ERROR_INPUT, "%s: the file is empty", name);
    const RasterFormat format = raster_format(file, name);
    if (format == FORMAT_TIFF) return tiff_decode(file, name, raster, error);
    if (format == FORMAT_EXR) return exr_decode(file, name, raster, error);
    if (format != FORMAT_UNKNOWN) return stb_decode(file, name, format, raster, error);
    return check_not_foreign(name, error) &&
           fail(error, ERROR_INPUT,
                "%s: not a PNG, JPEG, TIFF, EXR, TGA or BMP file (a headerless heightmap's name "
                "must end in .r16, .raw, .r32 or .hgt)",
                name);
}

bool raster_load(const char *path, Raster *raster, Error *error) {
    Bytes file;
    const bool loaded = file_read(path, MAP_MAX_FILE_BYTES, &file, error) &&
                        raster_decode(file, path, raster, error);
    free(file.data);
    return loaded;
}
