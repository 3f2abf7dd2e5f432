// PNG and JPEG files. Values are never gamma-decoded here.
#pragma once
#include "base/error.h"
#include "base/file.h"
#include "base/image.h"

enum { MAP_MAX_SIDE = 8193 };

typedef enum { CHANNEL_RED, CHANNEL_GREEN, CHANNEL_BLUE, CHANNEL_ALPHA } Channel;

// Four channels, whatever the file holds. `name` is for messages.
bool image_decode(const unsigned char *data, size_t size, const char *name, Image *rgba,
                  Error *error);
bool image_load(const char *path, Image *rgba, Error *error);
// One channel of the file. A grey file gives its grey for red, green and blue.
bool image_load_channel(const char *path, Channel channel, Image *mask, Error *error);

Bytes image_encode_png(const Image *image);
