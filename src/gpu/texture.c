#include "gpu/texture.h"

#include <assert.h>

typedef struct {
    GLenum format, layout, type;
    unsigned bytes;
} Format;

static const Format FORMATS[] = {
    {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1},
    {GL_RG8, GL_RG, GL_UNSIGNED_BYTE, 2},
    {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
    {GL_R8UI, GL_RED_INTEGER, GL_UNSIGNED_BYTE, 1},
    {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4},
    {GL_R32F, GL_RED, GL_FLOAT, 4},
    {GL_RGBA16F, GL_RGBA, GL_FLOAT, 8},
    {GL_R11F_G11F_B10F, GL_RGB, GL_FLOAT, 4},
    {GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, 2},
    {GL_DEPTH_COMPONENT24, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, 4},
};

static const Format *find_format(GLenum format) {
    size_t i = 0;
    while (i + 1 < COUNT_OF(FORMATS) && FORMATS[i].format != format)
        i++;
    assert(FORMATS[i].format == format);
    return &FORMATS[i];
}

GLenum format_of_image(const Image *image) {
    return image->channels == 1 ? GL_R8 : image->channels == 2 ? GL_RG8 : GL_RGBA8;
}

size_t texel_bytes(GLenum format) {
    return find_format(format)->bytes;
}

static int level_count(const TextureDesc *desc) {
    int levels = 1;
    const bool mipmapped = desc->filter == FILTER_MIPMAP || desc->filter == FILTER_NEAREST_MIPMAP;
    while (mipmapped && (desc->width | desc->height) >> levels)
        levels++;
    return levels;
}

static void set_sampling(GLenum target, const TextureDesc *desc) {
    const GLint filter = desc->filter == FILTER_NEAREST ? GL_NEAREST : GL_LINEAR;
    const GLint wrap = desc->repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE;
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER,
                    desc->filter == FILTER_MIPMAP           ? GL_LINEAR_MIPMAP_LINEAR
                    : desc->filter == FILTER_NEAREST_MIPMAP ? GL_LINEAR_MIPMAP_NEAREST
                                                            : filter);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
    if (desc->filter == FILTER_SHADOW)
        glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
}

Texture texture_create(Gpu *gpu, const TextureDesc *desc) {
    Texture texture = {.width = desc->width, .height = desc->height, .format = desc->format};
    const int levels = level_count(desc);
    glGenTextures(1, &texture.id);
    texture_bind(&texture, SCRATCH_UNIT);
    glTexStorage2D(GL_TEXTURE_2D, levels, desc->format, desc->width, desc->height);
    glObjectLabel(GL_TEXTURE, texture.id, -1, desc->label);
    set_sampling(GL_TEXTURE_2D, desc);
    if (desc->pixels) {
        texture_write_level(&texture, 0, desc->pixels);
        if (levels > 1) glGenerateMipmap(GL_TEXTURE_2D);
    }
    texture.bytes = (size_t)desc->width * (size_t)desc->height * texel_bytes(desc->format);
    if (levels > 1) texture.bytes += texture.bytes / 3;
    gpu->bytes += texture.bytes;
    return texture;
}

Texture texture_create_multisampled(Gpu *gpu, const TextureDesc *desc, int samples) {
    Texture texture = {
        .width = desc->width, .height = desc->height, .samples = samples, .format = desc->format};
    glGenTextures(1, &texture.id);
    texture_bind(&texture, SCRATCH_UNIT);
    glTexStorage2DMultisample(GL_TEXTURE_2D_MULTISAMPLE, samples, desc->format, desc->width,
                              desc->height, GL_TRUE);
    glObjectLabel(GL_TEXTURE, texture.id, -1, desc->label);
    // A driver may round the count up.
    glGetTexLevelParameteriv(GL_TEXTURE_2D_MULTISAMPLE, 0, GL_TEXTURE_SAMPLES, &texture.samples);
    texture.bytes =
        (size_t)desc->width * (size_t)desc->height * (size_t)samples * texel_bytes(desc->format);
    gpu->bytes += texture.bytes;
    return texture;
}

Texture texture_from_image(Gpu *gpu, const char *label, const Image *image, Filter filter,
                           bool repeat) {
    if (!image->pixels) return (Texture){0};
    return texture_create(gpu, &(TextureDesc){.label = label,
                                              .width = image->width,
                                              .height = image->height,
                                              .format = format_of_image(image),
                                              .filter = filter,
                                              .repeat = repeat,
                                              .pixels = image->pixels});
}

Texture texture_array_from_images(Gpu *gpu, const char *label, const Image *images, int count) {
    const TextureDesc desc = {
        .width = images->width, .height = images->height, .filter = FILTER_MIPMAP, .repeat = true};
    Texture texture = {
        .width = desc.width, .height = desc.height, .layers = count, .format = GL_RGBA8};
    glGenTextures(1, &texture.id);
    texture_bind(&texture, SCRATCH_UNIT);
    glTexStorage3D(GL_TEXTURE_2D_ARRAY, level_count(&desc), texture.format, desc.width, desc.height,
                   count);
    glObjectLabel(GL_TEXTURE, texture.id, -1, label);
    set_sampling(GL_TEXTURE_2D_ARRAY, &desc);
    for (int layer = 0; layer < count; layer++)
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, 0, 0, layer, desc.width, desc.height, 1, GL_RGBA,
                        GL_UNSIGNED_BYTE, images[layer].pixels);
    glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
    texture.bytes = (size_t)desc.width * (size_t)desc.height * (size_t)count *
                    texel_bytes(texture.format) * 4 / 3;
    gpu->bytes += texture.bytes;
    return texture;
}

static int level_side(int side, int level) {
    return side >> level ? side >> level : 1;
}

void texture_write(const Texture *texture, int level, Rect part, const void *pixels) {
    const Format *format = find_format(texture->format);
    const int width = level_side(texture->width, level);
    const size_t first = ((size_t)part.top * (size_t)width + (size_t)part.left) * format->bytes;
    texture_bind(texture, SCRATCH_UNIT);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1); // the default of 4 shears a map of odd width
    glPixelStorei(GL_UNPACK_ROW_LENGTH, width);
    glTexSubImage2D(GL_TEXTURE_2D, level, part.left, part.top, part.right - part.left,
                    part.bottom - part.top, format->layout, format->type,
                    (const char *)pixels + first);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void texture_write_level(const Texture *texture, int level, const void *pixels) {
    const Rect whole = {0, 0, level_side(texture->width, level),
                        level_side(texture->height, level)};
    texture_write(texture, level, whole, pixels);
}

void texture_bind(const Texture *texture, unsigned unit) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(texture->samples > 1 ? GL_TEXTURE_2D_MULTISAMPLE
                  : texture->layers    ? GL_TEXTURE_2D_ARRAY
                                       : GL_TEXTURE_2D,
                  texture->id);
    glBindSampler(unit, 0);
}

void texture_destroy(Gpu *gpu, Texture *texture) {
    glDeleteTextures(1, &texture->id);
    gpu->bytes -= texture->bytes;
    *texture = (Texture){0};
}
