// A grid of samples with the channels and depth of the file that it came from. Every format is read
// into one of these, which then becomes a picture, a mask or a heightmap.
#pragma once
#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

enum { MAP_MAX_SIDE = 8193, MAP_MAX_FILE_BYTES = 320 << 20 };

// Signed and wider integers are held as floats.
typedef enum { SAMPLE_8_BIT, SAMPLE_16_BIT, SAMPLE_FLOAT } SampleType;

static const double FOOT = 0.3048; // metres

// What had to be assumed of a survey's units.
typedef enum {
    UNITS_STATED,
    UNITS_ASSUMED_METRES,
    UNITS_ASSUMED_DEGREES,
    UNITS_HEIGHTS_ASSUMED_FEET
} SurveyUnits;

// What a surveyed file, such as a GeoTIFF, says of the real world.
typedef struct {
    double cell_x, cell_z; // metres from one sample to the next; 0 if the file does not say
    double scale, offset;  // a sample's height in metres is sample * scale + offset
    SurveyUnits units;
} Survey;

typedef struct {
    int width, height;
    int channels; // grey, grey and alpha, RGB, or RGBA
    SampleType type;
    void *values;     // top row first; release with free()
    float full_scale; // the value of white
    float no_data;    // the value that the file says marks a missing sample, or else NaN
    bool lossy;       // values are only near to what was saved
    Survey survey;
} Raster;

// Refuses a size that is empty or over the limit. Call it before allocating. `name` is for
// messages.
bool raster_check_size(int64_t width, int64_t height, const char *name, Error *error);
// With no values yet.
Raster raster_describe(int width, int height, int channels, SampleType type);
// All zeros.
Raster raster_create(int width, int height, int channels, SampleType type);
size_t raster_sample_bytes(const Raster *raster);
// EXIF's and TIFF's orientations. Those from 5 to 8 also swap rows and columns.
enum { ORIENT_UPRIGHT = 1, ORIENT_FLIP_X, ORIENT_FLIP_BOTH, ORIENT_FLIP_Y };
static inline int orientation_of_flips(bool x, bool y) {
    return x ? y ? ORIENT_FLIP_BOTH : ORIENT_FLIP_X : y ? ORIENT_FLIP_Y : ORIENT_UPRIGHT;
}
// Turns it as a viewer would.
void raster_orient(Raster *raster, int orientation);

static inline size_t raster_pixels(const Raster *raster) {
    return (size_t)raster->width * (size_t)raster->height;
}

static inline bool raster_has_alpha(const Raster *raster) {
    return raster->channels % 2 == 0;
}

static inline float raster_value(const Raster *raster, size_t pixel, int channel) {
    const size_t at = pixel * (size_t)raster->channels + (size_t)channel;
    return raster->type == SAMPLE_8_BIT    ? (float)((const uint8_t *)raster->values)[at]
           : raster->type == SAMPLE_16_BIT ? (float)((const uint16_t *)raster->values)[at]
                                           : ((const float *)raster->values)[at];
}

// Red, green, blue or alpha, for 0 to 3. Grey gives all three colours, and no alpha is opaque.
static inline float raster_rgba(const Raster *raster, size_t pixel, int channel) {
    if (channel < 3) return raster_value(raster, pixel, raster->channels < 3 ? 0 : channel);
    return raster_has_alpha(raster) ? raster_value(raster, pixel, raster->channels - 1)
                                    : raster->full_scale;
}

// Which of red, green and blue is the only one that is not black throughout, or else -1.
int raster_lone_channel(const Raster *raster);
// Whether red, green and blue are alike, but for rounding and the smears of lossy compression.
bool raster_is_grey(const Raster *raster);
