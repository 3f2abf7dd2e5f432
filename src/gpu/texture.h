// 2D textures, and arrays of them. Creating or writing one binds it to SCRATCH_UNIT.
#pragma once
#include "base/geometry/rect.h"
#include "base/image.h"
#include "gpu/gpu.h"

enum { SCRATCH_UNIT = 47 }; // the last of those that the library keeps

typedef enum {
    FILTER_NEAREST,
    FILTER_LINEAR,
    FILTER_MIPMAP,         // the smaller levels are made from any pixels given
    FILTER_NEAREST_MIPMAP, // the same, but cheaper: it reads one level
    FILTER_SHADOW          // for sampler2DShadow
} Filter;

typedef struct {
    const char *label;
    int width, height;
    GLenum format; // sized; one of those listed in texture.c
    Filter filter;
    bool repeat;        // otherwise clamped to the edge
    const void *pixels; // may be NULL; floats for the float formats
} TextureDesc;

typedef struct {
    GLuint id; // 0 for no texture
    int width, height;
    int samples; // over 1 for a multisampled one
    int layers;  // 0 unless it is an array
    GLenum format;
    size_t bytes;
} Texture;

Texture texture_create(Gpu *gpu, const TextureDesc *desc);
Texture texture_create_multisampled(Gpu *gpu, const TextureDesc *desc, int samples);
// Repeating and mipmapped. The images are all of one size, with four channels.
Texture texture_array_from_images(Gpu *gpu, const char *label, const Image *images, int count);
// An image with no pixels gives no texture.
Texture texture_from_image(Gpu *gpu, const char *label, const Image *image, Filter filter,
                           bool repeat);
// Replaces part of one mipmap level. `pixels` holds the whole level.
void texture_write(const Texture *texture, int level, Rect part, const void *pixels);
void texture_write_level(const Texture *texture, int level, const void *pixels);
void texture_bind(const Texture *texture, unsigned unit);
void texture_destroy(Gpu *gpu, Texture *texture);

size_t texel_bytes(GLenum format);
GLenum format_of_image(const Image *image);
