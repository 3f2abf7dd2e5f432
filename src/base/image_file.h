// PNG and JPEG files. Values are never gamma-decoded here.
#pragma once
#include "base/error.h"
#include "base/file.h"
#include "base/image.h"

enum { MAP_MAX_SIDE = 8193, MAP_MAX_FILE_BYTES = 320 << 20 };

typedef enum { CHANNEL_RED, CHANNEL_GREEN, CHANNEL_BLUE, CHANNEL_ALPHA } Channel;

// Four channels, whatever the file holds. `name` is for messages.
bool image_decode(const unsigned char *data, size_t size, const char *name, Image *rgba,
                  Error *error);
bool image_load(const char *path, Image *rgba, Error *error);
// One channel of the file. A grey file gives its grey for red, green and blue.
bool image_load_channel(const char *path, Channel channel, Image *mask, Error *error);

// A picture with the channels and depth of its file.
typedef struct {
    int width, height;
    int channels; // grey, grey and alpha, RGB, or RGBA
    int bits;     // 8 or 16
    void *values; // release with free()
} StoredImage;

// Reads the width and height alone, and refuses a picture that is over the limit.
bool image_measure(Bytes file, const char *name, int *width, int *height, Error *error);
bool image_decode_stored(Bytes file, const char *name, StoredImage *image, Error *error);
// "PNG", "JPEG", "TIFF" or "OpenEXR", going by the first bytes; otherwise NULL.
const char *image_format(Bytes file);

Bytes image_encode_png(const Image *image);
