#include "grass/field/tuft_paint.h"

#include "base/random.h"

enum { STROKES = 15 };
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
    float colour[4], alpha[4], normal[4];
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
    if (inside <= -0.5f) return;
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

Image tuft_paint(Heap *heap, TuftLayer layer) {
    const int side = layer == TUFT_ALPHA ? 256 : 128;
    const float texel = 1 / (float)side;
    const Image image = image_take(heap, side, side, 4);
    Stroke strokes[STROKES];
    for (int index = 0; index < STROKES; index++)
        strokes[index] = stroke_at(index);
    for (int row = 0; image.pixels && row < side; row++)
        for (int column = 0; column < side; column++) {
            Paint paint = {.colour = {0.5f, 0.5f, 0.5f, 1},
                           .alpha = {0, 0, 0, 1},
                           .normal = {0.5f, 0.5f, 1, 1}};
            for (int index = 0; index < STROKES; index++)
                lay_stroke(&paint, &strokes[index], ((float)column + 0.5f) * texel,
                           1 - ((float)row + 0.5f) * texel, texel);
            image_put(&image, column, row,
                      layer == TUFT_COLOUR  ? paint.colour
                      : layer == TUFT_ALPHA ? paint.alpha
                                            : paint.normal);
        }
    return image;
}
