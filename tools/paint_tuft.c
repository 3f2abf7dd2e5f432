// Paints the three built-in tuft textures: a fan of brush-stroke blades.
//
//     paint_tuft FOLDER            writes them
//     paint_tuft FOLDER --check    fails unless the files there hold the same pictures
#include "base/random.h"
#include "io/pictures/image_file.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { STROKES = 15, ROUNDING_TOLERANCE = 2 };
static const uint32_t SEED = 7;
static const float EDGE_TEXELS = 2; // a soft edge stays a smooth curve when it is magnified

// Lengths are shares of the picture's side, and Y is up.
typedef struct {
    float root, tip; // X
    float height, half_width;
    float shade, warmth;
} Stroke;

// What the strokes leave at one texel.
typedef struct {
    float colour[3], alpha[1], normal[3];
} Paint;

// Strokes go from back to front: tall and dark first, then short and light.
static Stroke stroke_at(int index) {
    uint32_t random = hash_grid(index, 0, SEED);
    const float depth = (float)index / (STROKES - 1);
    const float across = 2 * fmodf(0.5f + 0.618034f * (float)index, 1) - 1;
    Stroke stroke = {.root = 0.5f + 0.3f * across};
    stroke.tip = 0.5f + 0.49f * sinf(1.25f * across + random_between(&random, -0.5f, 0.5f));
    stroke.height = (1 - 0.48f * depth * depth) * random_between(&random, 0.86f, 0.99f);
    stroke.half_width = random_between(&random, 0.02f, 0.032f);
    stroke.shade = 0.92f + 0.14f * depth + random_between(&random, -0.09f, 0.09f);
    stroke.warmth = random_between(&random, -0.05f, 0.05f);
    return stroke;
}

static void lay_stroke(Paint *paint, const Stroke *stroke, float x, float y, float texel) {
    const float t = y / stroke->height, sweep = stroke->tip - stroke->root;
    if (t >= 1) return;
    const float from_middle = x - stroke->root - sweep * t * (0.25f + 0.75f * t);
    const float half_width = stroke->half_width * (0.75f + 1.3f * t) * (1 - t * t);
    const float inside = (half_width - fabsf(from_middle)) / (EDGE_TEXELS * texel);
    paint->alpha[0] = fmaxf(paint->alpha[0], 0.5f + inside);

    // Mid grey leaves grass.color as it is. Each blade is folded along its middle.
    const float fold = tanhf(2.5f * from_middle / (half_width + texel));
    const float grey = 0.5f * stroke->shade * (0.9f + 0.2f * t + 0.03f * fold);
    const float warmth = stroke->warmth + 0.16f * (t * t - 0.3f);
    const float colour[] = {grey * (1 + warmth), grey, grey * (1 - 0.6f * warmth)};
    const float tilt_x = 0.5f * fold + 0.8f * sweep, tilt_y = 0.7f * t - 0.3f;
    const float half = 0.5f / sqrtf(1 + tilt_x * tilt_x + tilt_y * tilt_y);
    const float normal[] = {0.5f + half * tilt_x, 0.5f + half * tilt_y, 0.5f + half};
    const float opacity = fminf(fmaxf(2 * inside + 1, 0), 1);
    for (int i = 0; i < 3; i++) {
        paint->colour[i] += (colour[i] - paint->colour[i]) * opacity;
        paint->normal[i] += (normal[i] - paint->normal[i]) * opacity;
    }
}

typedef struct {
    const char *name;
    int side, channels;
    size_t member; // of Paint
} Map;

static const Map MAPS[] = {
    {"tuft_color.png", 128, 3, offsetof(Paint, colour)},
    {"tuft_alpha.png", 256, 1, offsetof(Paint, alpha)},
    {"tuft_normal.png", 128, 3, offsetof(Paint, normal)},
};

static Image paint_map(const Map *map) {
    Image image = image_create(map->side, map->side, map->channels);
    const float texel = 1 / (float)map->side;
    for (int row = 0; row < map->side; row++)
        for (int column = 0; column < map->side; column++) {
            Paint paint = {.colour = {0.5f, 0.5f, 0.5f}, .normal = {0.5f, 0.5f, 1}};
            for (int index = 0; index < STROKES; index++) {
                const Stroke stroke = stroke_at(index);
                lay_stroke(&paint, &stroke, ((float)column + 0.5f) * texel,
                           1 - ((float)row + 0.5f) * texel, texel);
            }
            image_put(&image, column, row, (const float *)((const char *)&paint + map->member));
        }
    return image;
}

static bool write_map(const char *path, const Image *image, Error *error) {
    const Bytes png = image_encode_png(image);
    const bool written = file_write(path, png.data, png.size, error);
    free(png.data);
    return written;
}

// Compares pixels, since another zlib packs the same picture into other bytes.
static bool check_map(const char *path, const Image *image, Error *error) {
    Image file;
    if (!image_load(path, FLOATS_AS_THEY_ARE, &file, error)) return false;
    bool same = file.width == image->width && file.height == image->height;
    for (int i = 0; same && i < image->width * image->height * image->channels; i++)
        same = abs(file.pixels[i / image->channels * 4 + i % image->channels] - image->pixels[i]) <=
               ROUNDING_TOLERANCE;
    free(file.pixels);
    return same || fail(error, ERROR_SYSTEM, "%s: out of date: build tuft_textures", path);
}

int main(int argc, char **argv) {
    const bool check = argc == 3 && strcmp(argv[2], "--check") == 0;
    Error error = {0};
    if (argc != 2 && !check) fail(&error, ERROR_INPUT, "usage: paint_tuft FOLDER [--check]");
    for (size_t i = 0; i < COUNT_OF(MAPS) && !error.kind; i++) {
        char path[4096];
        snprintf(path, sizeof path, "%s/%s", argv[1], MAPS[i].name);
        const Image image = paint_map(&MAPS[i]);
        (check ? check_map : write_map)(path, &image, &error);
        free(image.pixels);
    }
    if (error.kind) fprintf(stderr, "%s\n", error.text);
    return (int)error.kind;
}
