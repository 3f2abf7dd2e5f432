// The writing half of image_file.h.
#include "io/pictures/image_file.h"

#include "io/files/memory.h"

#include <zlib.h>

// zlib at its fastest level is several times quicker than stb's own compressor.
static unsigned char *compress_fast(unsigned char *data, int size, int *packed_size, int quality) {
    (void)quality;
    uLongf capacity = compressBound((uLong)size);
    unsigned char *packed = allocate(capacity, 1);
    if (compress2(packed, &capacity, data, (uLong)size, Z_BEST_SPEED) != Z_OK) abort();
    *packed_size = (int)capacity;
    return packed;
}

static unsigned checksum(unsigned char *data, int size) {
    return (unsigned)crc32(0, data, (uInt)size);
}

#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS compress_fast
#define STBIW_CRC32 checksum
#define STBIW_MALLOC(size) reallocate(NULL, size, 1)
#define STBIW_REALLOC(block, size) reallocate(block, size, 1)
#define STBIW_FREE free
#include <stb_image_write.h>

// Left to itself, stb tries all five filters on every row. Set before main(), since frames are
// encoded on several threads at once.
__attribute__((constructor)) static void choose_filter(void) {
    enum { FILTER_FROM_LEFT = 1 };
    stbi_write_force_png_filter = FILTER_FROM_LEFT;
}

Bytes image_encode_png(const Image *image) {
    int size = 0;
    unsigned char *png = stbi_write_png_to_mem(image->pixels, 0, image->width, image->height,
                                               image->channels, &size);
    png = reallocate(png, (size_t)size + 1, 1);
    png[size] = 0;
    return (Bytes){png, (size_t)size};
}
