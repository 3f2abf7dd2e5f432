// Pictures in and out, at 8 bits a channel.
#pragma once
#include "io/files/file.h"
#include "io/files/memory.h"

// Floats hold light, or data such as normals. Whole numbers are taken as they are in both cases.
typedef enum { FLOATS_TO_SRGB, FLOATS_AS_THEY_ARE } FloatPixels;

// These two give four channels, whatever the file holds. `name` is for messages.
bool image_decode(const unsigned char *data, size_t size, const char *name, Image *rgba,
                  Error *error);
bool image_load(const char *path, FloatPixels floats, Image *rgba, Error *error);

Bytes image_encode_png(const Image *image);
