#include "io/pictures/mask_file.h"

#include "io/pictures/raster_file.h"

#include <math.h>

static const char *const CHANNEL_NAMES[] = {"red", "green", "blue", "alpha"};
static const float NEARLY_BLACK = 0.05f; // of white

typedef struct {
    Channel channel;
    bool faded; // multiplied by alpha, as if laid over black
} Reading;

// Missing samples are black.
static float value_at(const Raster *raster, size_t pixel, Channel channel) {
    const float value = raster_rgba(raster, pixel, (int)channel);
    return value > 0 && value != raster->no_data && isfinite(value) ? value : 0;
}

static float brightest(const Raster *raster, Channel channel) {
    float most = 0;
    for (size_t pixel = 0; pixel < raster_pixels(raster) && most != raster->full_scale; pixel++) {
        const float value = value_at(raster, pixel, channel);
        most = value > most ? value : most;
    }
    return most;
}

// Over a few thousand pixels, as a share of full scale.
static float mean(const Raster *raster, Channel channel) {
    const size_t stride = raster_pixels(raster) / 4096 | 1;
    double sum = 0, count = 0;
    for (size_t pixel = 0; pixel < raster_pixels(raster); pixel += stride, count++)
        sum += value_at(raster, pixel, channel);
    return (float)(sum / count) / raster->full_scale;
}

// JPEG smears a little of one colour into the others.
static int painted_channel(const Raster *raster) {
    if (!raster->lossy) return raster_lone_channel(raster);
    const float means[] = {mean(raster, CHANNEL_RED), mean(raster, CHANNEL_GREEN),
                           mean(raster, CHANNEL_BLUE)};
    for (int channel = 0; channel < 3; channel++)
        if (means[channel] > 10 * (means[(channel + 1) % 3] + means[(channel + 2) % 3]))
            return channel;
    return -1;
}

// A fourth channel that is empty is an unused layer of a splat map, and not transparency.
static bool has_transparency(const Raster *raster) {
    for (size_t pixel = 0; raster_has_alpha(raster) && pixel < raster_pixels(raster); pixel++)
        if (value_at(raster, pixel, CHANNEL_ALPHA) < raster->full_scale)
            return brightest(raster, CHANNEL_ALPHA) > 0;
    return false;
}

// Whether all that is mostly opaque has one colour other than black, as a brush leaves on a clear
// layer. Fainter pixels are passed over, since paint programs round their colours coarsely.
static bool is_one_paint(const Raster *raster) {
    const float slack = 0.02f * raster->full_scale;
    const float solid = brightest(raster, CHANNEL_ALPHA) / 2;
    float paint[3] = {0};
    bool found = false;
    for (size_t pixel = 0; pixel < raster_pixels(raster); pixel++) {
        if (value_at(raster, pixel, CHANNEL_ALPHA) < solid) continue;
        for (Channel channel = CHANNEL_RED; channel <= CHANNEL_BLUE; channel++) {
            if (!found) paint[channel] = value_at(raster, pixel, channel);
            if (fabsf(value_at(raster, pixel, channel) - paint[channel]) > slack) return false;
        }
        found = true;
    }
    return paint[0] + paint[1] + paint[2] > slack;
}

// False for black paint, where what is left clear is the part that is meant to be full.
static bool shows_over_black(const Raster *raster) {
    for (size_t pixel = 0; pixel < raster_pixels(raster); pixel++)
        if (value_at(raster, pixel, CHANNEL_ALPHA) > raster->full_scale / 2 &&
            value_at(raster, pixel, CHANNEL_RED) > NEARLY_BLACK * raster->full_scale)
            return true;
    return brightest(raster, CHANNEL_ALPHA) <= raster->full_scale / 2;
}

static Reading choose_reading(const Raster *raster, const MaskSource *source, Notes *notes) {
    if (source->channel != CHANNEL_AUTO) return (Reading){source->channel, false};
    const bool grey = raster_is_grey(raster),
               clear = !source->alpha_is_a_map && has_transparency(raster);
    const int lone = painted_channel(raster);
    Reading reading = {lone >= 0 ? (Channel)lone : CHANNEL_RED, false};
    const char *reason = lone > 0            ? "its other colours are black"
                         : lone < 0 && !grey ? "its colours differ"
                                             : NULL;
    if (clear && grey && shows_over_black(raster)) {
        note(notes, "%s: its transparent parts were taken as black; %s = red would ignore them",
             source->path, source->channel_key);
        return (Reading){CHANNEL_RED, true};
    }
    if (clear && is_one_paint(raster)) {
        reading.channel = CHANNEL_ALPHA;
        reason = "it is one colour on a clear ground";
    }
    if (reason)
        note(notes, "%s: %s, and its %s channel was read; %s settles which to read", source->path,
             reason, CHANNEL_NAMES[reading.channel], source->channel_key);
    return reading;
}

// Scripts and GIS tools write masks of 0 and 1, or of 0 to 255, into files of any depth.
static float choose_white(const Raster *raster, const MaskSource *source, float most,
                          Notes *notes) {
    const bool whole = raster->full_scale > 1;
    float white = raster->full_scale;
    if (whole ? most == 1 && !raster->lossy : most <= 2)
        white = 1;
    else if (most > 0 && most <= UINT8_MAX)
        white = UINT8_MAX;
    else if (!whole)
        white = UINT16_MAX;
    if (white != raster->full_scale)
        note(notes, "%s: its highest value is %g, so %g was taken as white", source->path, most,
             white);
    return white;
}

// `share` is the brightest value read, where 1 is white.
static void note_darkness(const Raster *raster, const MaskSource *source, Channel read, float share,
                          Notes *notes) {
    const Channel last = has_transparency(raster) ? CHANNEL_ALPHA : CHANNEL_BLUE;
    Channel fullest = read;
    for (Channel other = CHANNEL_RED; other <= last; other++)
        if (mean(raster, other) > mean(raster, fullest)) fullest = other;
    const bool dark = share < NEARLY_BLACK, guessed = source->channel == CHANNEL_AUTO;
    const char *how = share > 0 ? "nearly black" : "black";
    if (mean(raster, fullest) > 5 * mean(raster, read) &&
        (dark || (guessed && !raster_is_grey(raster))))
        note(notes, "%s: its %s channel is %s; try %s = %s", source->path, CHANNEL_NAMES[read], how,
             source->channel_key, CHANNEL_NAMES[fullest]);
    else if (dark)
        note(notes, "%s: it is %s all over, and white is the full amount", source->path, how);
}

bool mask_load(const MaskSource *source, Image *mask, Notes *notes, Error *error) {
    Raster raster;
    if (!raster_load(source->path, &raster, error)) return false;
    const Reading reading = choose_reading(&raster, source, notes);
    if (reading.channel == CHANNEL_ALPHA && !raster_has_alpha(&raster))
        note(notes, "%s: it has no alpha channel, so it counts as white all over; check %s",
             source->path, source->channel_key);
    const float most = brightest(&raster, reading.channel);
    const float white = choose_white(&raster, source, most, notes);
    note_darkness(&raster, source, reading.channel, most / white, notes);

    *mask = image_create(raster.width, raster.height, 1);
    for (size_t pixel = 0; pixel < raster_pixels(&raster); pixel++) {
        const float opacity =
            reading.faded ? value_at(&raster, pixel, CHANNEL_ALPHA) / raster.full_scale : 1;
        mask->pixels[pixel] =
            byte_from_unit(value_at(&raster, pixel, reading.channel) / white * opacity);
    }
    free(raster.values);
    return true;
}
