// 2D textures. Unit 0 is scratch: creating or writing a texture binds it there.
#pragma once
#include "base/image.h"
#include "gpu/gpu.h"

typedef enum {
    FILTER_NEAREST,
    FILTER_LINEAR,
    FILTER_MIPMAP,         // the smaller levels are made from the pixels given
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
    GLenum format;
    size_t bytes;
} Texture;

Texture texture_create(Gpu *gpu, const TextureDesc *desc);
// An image with no pixels gives no texture.
Texture texture_from_image(Gpu *gpu, const char *label, const Image *image, Filter filter,
                           bool repeat);
// Replaces whole rows of one mipmap level.
void texture_write_rows(const Texture *texture, int level, int first_row, int rows,
                        const void *pixels);
void texture_bind(const Texture *texture, unsigned unit);
void texture_destroy(Gpu *gpu, Texture *texture);

size_t texel_bytes(GLenum format);
