#include "grass/field/tuft_maps.h"

#include "base/embedded.h"
#include "io/pictures/image_file.h"

#include <assert.h>
#include <string.h>

enum { ALPHA = 3, LARGEST_SIDE = TUFT_SMALLEST_SIDE << (TUFT_MAX_LEVELS - 1) };

static size_t texel_count(const Image *image) {
    return (size_t)image->width * (size_t)image->height;
}

static uint8_t *texel_at(const Image *image, int x, int y) {
    return image->pixels + 4 * ((size_t)y * (size_t)image->width + (size_t)x);
}

// Averages the texels under one of a `side` by `side` grid. Colour is weighted by alpha, so that
// whatever lies behind the cut-out stays out of it.
static vec4s average(const Image *image, int side, int x, int y, Colour background) {
    const int left = x * image->width / side, top = y * image->height / side;
    const int right = ((x + 1) * image->width + side - 1) / side;
    const int bottom = ((y + 1) * image->height + side - 1) / side;
    double sum[4] = {0};
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++) {
            const uint8_t *texel = texel_at(image, column, row);
            for (int channel = 0; channel < 4; channel++)
                sum[channel] += texel[ALPHA] * (channel == ALPHA ? 1 : texel[channel]);
        }
    vec4s mean = glms_vec4(background, (float)sum[ALPHA] / 255 / ((right - left) * (bottom - top)));
    for (int channel = 0; channel < ALPHA && sum[ALPHA] > 0; channel++)
        mean.raw[channel] = (float)(sum[channel] / sum[ALPHA] / 255);
    return mean;
}

static Image resized(const Image *image, int side, Colour background) {
    Image result = image_create(side, side, 4);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++) {
            const vec4s mean = average(image, side, x, y, background);
            image_put(&result, x, y, mean.raw);
        }
    return result;
}

// For each cut, the share of the texels whose alpha is at least that.
static void measure_coverage(const Image *image, double coverage[257]) {
    memset(coverage, 0, 257 * sizeof *coverage);
    for (size_t i = 0; i < texel_count(image); i++)
        coverage[image->pixels[4 * i + ALPHA]] += 1 / (double)texel_count(image);
    for (int cut = 255; cut >= 0; cut--)
        coverage[cut] += coverage[cut + 1];
}

// Finds the cut that would give the wanted coverage, and scales alpha to bring it to the real cut.
static void keep_coverage(Image *level, double wanted) {
    double coverage[257];
    measure_coverage(level, coverage);
    int best = TUFT_ALPHA_CUT;
    for (int cut = 1; cut < 256; cut++)
        if (fabs(coverage[cut] - wanted) < fabs(coverage[best] - wanted) - 1e-4) best = cut;
    for (size_t i = 0; i < texel_count(level); i++) {
        const int alpha = level->pixels[4 * i + ALPHA] * TUFT_ALPHA_CUT / best;
        level->pixels[4 * i + ALPHA] = (uint8_t)(alpha < 255 ? alpha : 255);
    }
}

static bool has_transparency(const Image *image) {
    for (size_t i = 0; i < texel_count(image); i++)
        if (image->pixels[4 * i + ALPHA] < 255) return true;
    return false;
}

typedef struct {
    Image colour, alpha, normal;
} Sources;

static bool load_built_in(const char *name, Image *image, Error *error) {
    const EmbeddedFile *file = embedded_find(name);
    assert(file);
    return image->pixels || image_decode(file->bytes, file->size, name, image, error);
}

static void plain_if_missing(Image *image, float blue) {
    if (image->pixels) return;
    *image = image_create(1, 1, 4);
    image_put(image, 0, 0, (float[]){0.5f, 0.5f, blue, 1});
}

// The built-in colour and normals fit the built-in outline alone.
static bool load_sources(const TuftSettings *tuft, Sources *sources, Error *error) {
    bool loaded =
        !tuft->color_map[0] || image_load(tuft->color_map, FLOATS_TO_SRGB, &sources->colour, error);
    loaded &= !tuft->alpha_map[0] ||
              image_load(tuft->alpha_map, FLOATS_AS_THEY_ARE, &sources->alpha, error);
    loaded &= !tuft->normal_map[0] ||
              image_load(tuft->normal_map, FLOATS_AS_THEY_ARE, &sources->normal, error);
    if (!loaded) return false;
    if (!sources->alpha.pixels && !has_transparency(&sources->colour))
        return load_built_in("assets/textures/tuft_color.png", &sources->colour, error) &&
               load_built_in("assets/textures/tuft_alpha.png", &sources->alpha, error) &&
               load_built_in("assets/textures/tuft_normal.png", &sources->normal, error);
    plain_if_missing(&sources->colour, 0.5f);
    plain_if_missing(&sources->normal, 1);
    return true;
}

static int side_for(const Image *image, int side) {
    while (side < LARGEST_SIDE && (side < image->width || side < image->height))
        side *= 2;
    return side;
}

static Image pack_colour_and_alpha(const Sources *sources) {
    const int side = side_for(&sources->colour, side_for(&sources->alpha, TUFT_SMALLEST_SIDE));
    const Image packed = resized(&sources->colour, side, glms_vec3_broadcast(0.5f));
    if (!sources->alpha.pixels) return packed;
    const int channel = has_transparency(&sources->alpha) ? ALPHA : 0;
    const Image mask = resized(&sources->alpha, side, glms_vec3_zero());
    for (size_t i = 0; i < texel_count(&packed); i++)
        packed.pixels[4 * i + ALPHA] = mask.pixels[4 * i + (size_t)channel];
    free(mask.pixels);
    return packed;
}

static void build_levels(TuftMaps *maps, const Image *packed) {
    maps->mean = glms_vec3(average(packed, 1, 0, 0, glms_vec3_broadcast(0.5f)));
    const Image *larger = packed;
    for (int side = packed->width; side >= TUFT_SMALLEST_SIDE; side /= 2) {
        maps->levels[maps->level_count] = resized(larger, side, maps->mean);
        larger = &maps->levels[maps->level_count++];
    }
    double coverage[257];
    measure_coverage(packed, coverage);
    for (int level = 1; level < maps->level_count; level++)
        keep_coverage(&maps->levels[level], coverage[TUFT_ALPHA_CUT]);
}

bool tuft_maps_load(const Settings *settings, TuftMaps *maps, Error *error) {
    *maps = (TuftMaps){0};
    if (settings->grass.shape != SHAPE_TUFT) return true;
    Sources sources = {0};
    const bool loaded = load_sources(&settings->tuft, &sources, error);
    if (loaded) {
        const Image packed = pack_colour_and_alpha(&sources);
        build_levels(maps, &packed);
        free(packed.pixels);
        maps->normals =
            resized(&sources.normal, side_for(&sources.normal, 1), (Colour){{0.5f, 0.5f, 1}});
    }
    free(sources.colour.pixels);
    free(sources.alpha.pixels);
    free(sources.normal.pixels);
    return loaded;
}

void tuft_maps_destroy(TuftMaps *maps) {
    for (int level = 0; level < maps->level_count; level++)
        free(maps->levels[level].pixels);
    free(maps->normals.pixels);
    *maps = (TuftMaps){0};
}
