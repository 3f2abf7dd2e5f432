#include "demo/world/pitch.h"

#include "base/noise.h"

enum { WEAR_WIDTH = 768, WEAR_HEIGHT = 512, LEAN_WIDTH = 2048, LEAN_HEIGHT = 128, PERIOD = 1024 };

static float blot(float x, float z, float radius_x, float radius_z) {
    const float away = x * x / (radius_x * radius_x) + z * z / (radius_z * radius_z);
    return away < 1 ? (1 - away) * (1 - away) : 0;
}

// Where feet go most, from 0 to 1.
static float traffic(const PitchSettings *pitch, float x, float z) {
    const float from_goal = pitch->length / 2 - fabsf(x);
    const float keeper = blot(from_goal - 1.3f, z, 3.2f, 4.8f);
    const float box = 0.3f * blot(from_goal - 6, z, 12, 14);
    const float spots = 0.6f * (blot(from_goal - 11, z, 1, 0.8f) + blot(x, z, 1.5f, 1.5f));
    const float linesman = 0.3f * blot(fabsf(x) - 28, fabsf(z) - pitch->width / 2 - 0.9f, 26, 0.8f);
    return glm_min(keeper + box + spots + linesman, 1);
}

static float texel_centre(int texel, int texels, float metres) {
    return (((float)texel + 0.5f) / (float)texels - 0.5f) * metres;
}

static void paint_wear(Cover *cover, const Settings *settings) {
    cover->density = image_create(WEAR_WIDTH, WEAR_HEIGHT, 1);
    cover->colour = image_create(WEAR_WIDTH, WEAR_HEIGHT, 4);
    uint8_t *density = cover->density.pixels, *colour = cover->colour.pixels;
    for (int row = 0; row < WEAR_HEIGHT; row++)
        for (int column = 0; column < WEAR_WIDTH; column++) {
            const float x = texel_centre(column, WEAR_WIDTH, cover->size.x);
            const float z = texel_centre(row, WEAR_HEIGHT, cover->size.y);
            float wear = settings->pitch.wear * traffic(&settings->pitch, x, z);
            if (wear > 0)
                wear *=
                    1 + 2.5f * noise_fractal(x, z, PERIOD, 3, 0.8f, (uint32_t)settings->scene.seed);
            *density++ = byte_from_unit(1 - 0.93f * glm_smoothstep(0.2f, 0.9f, wear));
            for (int channel = 0; channel < 3; channel++)
                *colour++ = byte_from_unit(settings->grass.dry_color.raw[channel]);
            *colour++ = byte_from_unit(wear);
        }
}

// 1 or -1 in turn along `stripes` stripes that span `length`, with edges `soft` metres wide.
static float stripe(float metres, float length, int stripes, float soft) {
    const float width = length / (float)stripes;
    return glm_clamp(sinf((metres + length / 2) / width * GLM_PIf) * width / soft, -1, 1);
}

// The mower runs across the pitch, and more lightly along it, so a pattern shows from the ends too.
static void mow(Cover *cover, const PitchSettings *pitch) {
    cover->lean = image_create(LEAN_WIDTH, LEAN_HEIGHT, 2);
    uint8_t across[LEAN_WIDTH], *lean = cover->lean.pixels;
    for (int column = 0; column < LEAN_WIDTH; column++) {
        const float x = texel_centre(column, LEAN_WIDTH, cover->size.x);
        across[column] = byte_from_unit(0.5f + 0.5f * pitch->lean *
                                                   stripe(x, pitch->length, pitch->stripes, 0.2f));
    }
    for (int row = 0; row < LEAN_HEIGHT; row++) {
        const float z = texel_centre(row, LEAN_HEIGHT, cover->size.y);
        const float along = stripe(z, pitch->width, (pitch->stripes * 3 + 4) / 5, 0.9f);
        for (int column = 0; column < LEAN_WIDTH; column++) {
            *lean++ = byte_from_unit(0.5f + 0.22f * pitch->lean * along);
            *lean++ = across[column];
        }
    }
}

// Replaces `*wear` with the turf's part of a map of the whole terrain, if there is one.
static void cut_out(const Cover *terrain, const Image *map, vec2s turf, Image *wear) {
    if (!map->pixels) return;
    free(wear->pixels);
    *wear = image_create(WEAR_WIDTH, WEAR_HEIGHT, map->channels);
    const size_t channels = (size_t)map->channels;
    for (int row = 0; row < WEAR_HEIGHT; row++)
        for (int column = 0; column < WEAR_WIDTH; column++) {
            const vec2s at = cover_uv(terrain, map,
                                      (vec2s){{texel_centre(column, WEAR_WIDTH, turf.x),
                                               texel_centre(row, WEAR_HEIGHT, turf.y)}});
            for (size_t channel = 0; channel < channels; channel++) {
                const TexelRange range = image_range(map, (int)channel, at, at);
                wear->pixels[((size_t)row * WEAR_WIDTH + (size_t)column) * channels + channel] =
                    (uint8_t)((range.low + range.high) / 2);
            }
        }
}

void pitch_lay(Cover *cover, const Settings *settings) {
    const PitchSettings *pitch = &settings->pitch;
    Cover turf = {.size = {{pitch->length + 2 * pitch->margin, pitch->width + 2 * pitch->margin}}};
    paint_wear(&turf, settings);
    mow(&turf, pitch);
    cut_out(cover, &cover->density, turf.size, &turf.density);
    cut_out(cover, &cover->height, turf.size, &turf.height);
    cut_out(cover, &cover->colour, turf.size, &turf.colour);
    cover_destroy(cover);
    *cover = turf;
}
