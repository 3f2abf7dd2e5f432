// The reading half of image_file.h.
#include "io/pictures/image_file.h"

#include "io/pictures/raster_file.h"

#include <math.h>

static float srgb_from_linear(float light) {
    return light > 0.0031308f ? 1.055f * powf(light, 1 / 2.4f) - 0.055f : 12.92f * light;
}

// Takes over the raster's values.
static Image rgba_from(const Raster *raster, FloatPixels floats) {
    if (raster->type == SAMPLE_8_BIT && raster->channels == 4)
        return (Image){raster->width, raster->height, 4, raster->values};
    const bool linear = floats == FLOATS_TO_SRGB && raster->full_scale == 1;
    const Image image = image_create(raster->width, raster->height, 4);
    for (size_t pixel = 0; pixel < raster_pixels(raster); pixel++)
        for (int channel = 0; channel < 4; channel++) {
            const float value = raster_rgba(raster, pixel, channel) / raster->full_scale;
            image.pixels[4 * pixel + channel] =
                byte_from_unit(linear && channel < 3 ? srgb_from_linear(value) : value);
        }
    free(raster->values);
    return image;
}

bool image_decode(const unsigned char *data, size_t size, const char *name, Image *rgba,
                  Error *error) {
    Raster raster;
    if (!raster_decode((Bytes){(unsigned char *)data, size}, name, &raster, error)) return false;
    *rgba = rgba_from(&raster, FLOATS_AS_THEY_ARE);
    return true;
}

bool image_load(const char *path, FloatPixels floats, Image *rgba, Error *error) {
    Raster raster;
    if (!raster_load(path, &raster, error)) return false;
    *rgba = rgba_from(&raster, floats);
    return true;
}
