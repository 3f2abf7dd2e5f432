#include "io/pictures/raster.h"

#include "io/files/memory.h"

#include <math.h>
#include <string.h>

bool raster_check_size(int64_t width, int64_t height, const char *name, Error *error) {
    if (width < 1 || height < 1)
        return fail(error, ERROR_INPUT, "%s: the picture has no pixels", name);
    return (width <= MAP_MAX_SIDE && height <= MAP_MAX_SIDE) ||
           fail(error, ERROR_INPUT, "%s: %lldx%lld is too large; the limit is %d a side", name,
                (long long)width, (long long)height, MAP_MAX_SIDE);
}

Raster raster_describe(int width, int height, int channels, SampleType type) {
    static const float FULL_SCALE[] = {
        [SAMPLE_8_BIT] = UINT8_MAX, [SAMPLE_16_BIT] = UINT16_MAX, [SAMPLE_FLOAT] = 1};
    return (Raster){.width = width,
                    .height = height,
                    .channels = channels,
                    .type = type,
                    .full_scale = FULL_SCALE[type],
                    .no_data = NAN,
                    .survey.scale = 1};
}

Raster raster_create(int width, int height, int channels, SampleType type) {
    Raster raster = raster_describe(width, height, channels, type);
    raster.values = allocate(raster_pixels(&raster), channels * raster_sample_bytes(&raster));
    return raster;
}

size_t raster_sample_bytes(const Raster *raster) {
    return raster->type == SAMPLE_8_BIT ? 1 : raster->type == SAMPLE_16_BIT ? 2 : 4;
}

void raster_orient(Raster *raster, int orientation) {
    // Whether the stored columns and rows run backwards, and whether they change places.
    static const struct {
        bool columns, rows, swapped;
    } TURNS[] = {[2] = {1, 0, 0}, [3] = {1, 1, 0}, [4] = {0, 1, 0}, [5] = {0, 0, 1},
                 [6] = {0, 1, 1}, [7] = {1, 1, 1}, [8] = {1, 0, 1}};
    if (orientation < 2 || orientation > 8) return;
    const Raster stored = *raster;
    if (TURNS[orientation].swapped) {
        raster->width = stored.height;
        raster->height = stored.width;
        raster->survey.cell_x = stored.survey.cell_z;
        raster->survey.cell_z = stored.survey.cell_x;
    }
    const size_t bytes = stored.channels * raster_sample_bytes(&stored);
    char *to = raster->values = allocate(raster_pixels(&stored), bytes);
    for (int y = 0; y < raster->height; y++)
        for (int x = 0; x < raster->width; x++, to += bytes) {
            int column = TURNS[orientation].swapped ? y : x;
            int row = TURNS[orientation].swapped ? x : y;
            if (TURNS[orientation].columns) column = stored.width - 1 - column;
            if (TURNS[orientation].rows) row = stored.height - 1 - row;
            memcpy(to, (char *)stored.values + ((size_t)row * stored.width + column) * bytes,
                   bytes);
        }
    free(stored.values);
}

int raster_lone_channel(const Raster *raster) {
    if (raster->channels < 3) return -1;
    int lone = -1;
    for (size_t pixel = 0; pixel < raster_pixels(raster); pixel++)
        for (int channel = 0; channel < 3; channel++) {
            if (channel == lone || raster_value(raster, pixel, channel) == 0) continue;
            if (lone >= 0) return -1;
            lone = channel;
        }
    return lone;
}

bool raster_is_grey(const Raster *raster) {
    const float slack = raster->full_scale * (raster->lossy ? 0.05f : 0.01f);
    for (size_t pixel = 0; raster->channels >= 3 && pixel < raster_pixels(raster); pixel++) {
        const float green = raster_value(raster, pixel, 1);
        if (fabsf(raster_value(raster, pixel, 0) - green) > slack ||
            fabsf(raster_value(raster, pixel, 2) - green) > slack)
            return false;
    }
    return true;
}
