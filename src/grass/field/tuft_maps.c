#include "grass/field/tuft_maps.h"

#include "grass/field/tuft_paint.h"

#include <string.h>

enum { ALPHA = 3, LARGEST_SIDE = TUFT_SMALLEST_SIDE << (TUFT_MAX_LEVELS - 1) };

static size_t texel_count(const Image *image) {
    return (size_t)image->width * (size_t)image->height;
}

// Averages the texels under one of a `side` by `side` grid. Colour is weighted by alpha, so that
// whatever lies behind the cut-out stays out of it.
static vec4s average(const Image *image, int side, int x, int y, vec3s background) {
    const int left = x * image->width / side, top = y * image->height / side;
    const int right = ((x + 1) * image->width + side - 1) / side;
    const int bottom = ((y + 1) * image->height + side - 1) / side;
    double sum[4] = {0};
    for (int row = top; row < bottom; row++)
        for (int column = left; column < right; column++) {
            const uint8_t *texel = image_texel(image, column, row);
            for (int channel = 0; channel < 4; channel++)
                sum[channel] += texel[ALPHA] * (channel == ALPHA ? 1 : texel[channel]);
        }
    vec4s mean = glms_vec4(background, (float)sum[ALPHA] / 255 / ((right - left) * (bottom - top)));
    for (int channel = 0; channel < ALPHA && sum[ALPHA] > 0; channel++)
        mean.raw[channel] = (float)(sum[channel] / sum[ALPHA] / 255);
    return mean;
}

static Image resized(Heap *heap, const Image *image, int side, vec3s background) {
    const Image result = image_take(heap, side, side, 4);
    for (int y = 0; !heap->exhausted && y < side; y++)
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
// Returns the coverage that it missed by.
static double keep_coverage(const Image *level, double wanted) {
    double coverage[257];
    measure_coverage(level, coverage);
    int best = TUFT_ALPHA_CUT;
    for (int cut = 1; cut < 256; cut++)
        if (fabs(coverage[cut] - wanted) < fabs(coverage[best] - wanted) - 1e-4) best = cut;
    for (size_t i = 0; i < texel_count(level); i++) {
        const int alpha = level->pixels[4 * i + ALPHA] * TUFT_ALPHA_CUT / best;
        level->pixels[4 * i + ALPHA] = (uint8_t)(alpha < 255 ? alpha : 255);
    }
    return wanted - coverage[best];
}

static Image rows_of(const Image *image, int first, int count) {
    return (Image){image->width, count, image->channels, image_texel(image, 0, first)};
}

// Row by row, or the thin bright tips would go first, and far tufts would be squat and dark.
static void keep_outline(const Image *level, const Image *full) {
    const int rows = full->height / level->height;
    double owed = 0, coverage[257];
    for (int y = 0; y < level->height; y++) {
        const Image row = rows_of(level, y, 1), band = rows_of(full, y * rows, rows);
        measure_coverage(&band, coverage);
        owed = keep_coverage(&row, coverage[TUFT_ALPHA_CUT] + owed);
    }
}

static bool has_transparency(const Image *image) {
    for (size_t i = 0; i < texel_count(image); i++)
        if (image->pixels[4 * i + ALPHA] < 255) return true;
    return false;
}

static int side_for(const Image *image, int side) {
    while (side < LARGEST_SIDE && (side < image->width || side < image->height))
        side *= 2;
    return side;
}

static Image pack_colour_and_alpha(Heap *heap, const TuftPictures *pictures) {
    const int side = side_for(&pictures->colour, side_for(&pictures->alpha, TUFT_SMALLEST_SIDE));
    const Image packed = resized(heap, &pictures->colour, side, glms_vec3_broadcast(0.5f));
    if (!pictures->alpha.pixels) return packed;
    const int channel = has_transparency(&pictures->alpha) ? ALPHA : 0;
    const Image mask = resized(heap, &pictures->alpha, side, glms_vec3_zero());
    for (size_t i = 0; !heap->exhausted && i < texel_count(&packed); i++)
        packed.pixels[4 * i + ALPHA] = mask.pixels[4 * i + (size_t)channel];
    heap_give_back(heap, mask.pixels);
    return packed;
}

static void build_levels(Heap *heap, TuftMaps *maps, const Image *packed) {
    maps->mean = glms_vec3(average(packed, 1, 0, 0, glms_vec3_broadcast(0.5f)));
    const Image *larger = packed;
    for (int side = packed->width; side >= TUFT_SMALLEST_SIDE; side /= 2) {
        maps->levels[maps->level_count] = resized(heap, larger, side, maps->mean);
        larger = &maps->levels[maps->level_count++];
    }
    for (int level = 1; !heap->exhausted && level < maps->level_count; level++)
        keep_outline(&maps->levels[level], packed);
}

static TuftMaps maps_from(Heap *heap, const TuftPictures *pictures) {
    TuftMaps maps = {0};
    if (heap->exhausted) return maps;
    const Image packed = pack_colour_and_alpha(heap, pictures);
    if (!heap->exhausted) build_levels(heap, &maps, &packed);
    heap_give_back(heap, packed.pixels);
    maps.normals =
        resized(heap, &pictures->normal, side_for(&pictures->normal, 1), (vec3s){{0.5f, 0.5f, 1}});
    if (heap->exhausted) tuft_maps_destroy(heap, &maps);
    return maps;
}

// The built-in colour and normals fit the built-in outline alone.
TuftMaps tuft_maps_create(Heap *heap, TuftPictures pictures) {
    const bool has_outline =
        pictures.alpha.pixels || (pictures.colour.pixels && has_transparency(&pictures.colour));
    uint8_t plain[][4] = {
        [TUFT_COLOUR] = {128, 128, 128, 255}, [TUFT_NORMAL] = {128, 128, 255, 255}};
    Image *layers[] = {&pictures.colour, &pictures.alpha, &pictures.normal}, painted[3] = {0};
    for (TuftLayer layer = TUFT_COLOUR; layer <= TUFT_NORMAL; layer++) {
        if (layers[layer]->pixels) continue;
        if (!has_outline)
            *layers[layer] = painted[layer] = tuft_paint(heap, layer);
        else
            *layers[layer] = layer == TUFT_ALPHA ? (Image){0} : (Image){1, 1, 4, plain[layer]};
    }
    const TuftMaps maps = maps_from(heap, &pictures);
    for (size_t i = 0; i < COUNT_OF(painted); i++)
        heap_give_back(heap, painted[i].pixels);
    return maps;
}

void tuft_maps_destroy(Heap *heap, TuftMaps *maps) {
    for (int level = 0; level < maps->level_count; level++)
        heap_give_back(heap, maps->levels[level].pixels);
    heap_give_back(heap, maps->normals.pixels);
    *maps = (TuftMaps){0};
}
