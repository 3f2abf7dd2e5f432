#include "grass/field/fine_noise.h"

#include "base/random.h"
#include "grass/shared/grass.h"

#include <cglm/struct.h>

enum { STRAW, GREEN, STREAKS, SPECKS };
enum { LEAVES = 5200 }; // enough to cover the ground about twice

static uint8_t *texel_at(const Image *image, int x, int y) {
    return image_texel(image, x & (FINE_TEXELS - 1), y & (FINE_TEXELS - 1));
}

// Lengths are in texels.
typedef struct {
    vec2s start;
    float bearing, turn; // radians: at its start, and for each texel
    float length, half_width;
    float brightness;
    int channel;
} Leaf;

// `depth` runs from 0 for the lowest leaves, which are the darkest, to 1.
static Leaf random_leaf(uint32_t *state, float depth) {
    Leaf leaf = {.start.x = random_between(state, 0, FINE_TEXELS)};
    leaf.start.y = random_between(state, 0, FINE_TEXELS);
    leaf.bearing = random_between(state, 0, 2 * GLM_PIf);
    leaf.turn = random_between(state, -0.02f, 0.02f);
    leaf.brightness = (0.3f + 0.7f * depth) * random_between(state, 0.7f, 1);
    // Straw lies under the living leaves, a few of which are broad.
    const float kind = random_unit(state), size = random_between(state, 0.6f, 1.4f);
    const bool broad = kind > 0.9f;
    leaf.channel = kind < 0.75f - 0.5f * depth ? STRAW : GREEN;
    leaf.length = size * STRAW_TEXELS * (broad ? 3.5f : leaf.channel == STRAW ? 15 : 9);
    leaf.half_width = size * STRAW_TEXELS * (broad ? 1.3f : leaf.channel == STRAW ? 0.45f : 0.6f);
    return leaf;
}

// It is laid a row of texels at a time, across whichever axis it runs along.
static void lay_leaf(const Image *image, Leaf leaf) {
    const bool steep = fabsf(sinf(leaf.bearing)) > fabsf(cosf(leaf.bearing));
    const float slope = steep ? 1 / tanf(leaf.bearing) : tanf(leaf.bearing),
                slant = sqrtf(1 + slope * slope);
    const int rows = (int)(leaf.length / slant) + 1;
    for (int row = 0; row < rows; row++) {
        const float t = ((float)row + 0.5f) / (float)rows, along = (float)row;
        const float middle = leaf.start.y + along * (slope + 0.5f * leaf.turn * along);
        const float reach = slant * leaf.half_width * 2 * sqrtf(t * (1 - t)) + 0.5f;
        for (int across = (int)floorf(middle - reach); (float)across < middle + reach; across++) {
            const float opacity = glm_clamp_zo(reach - fabsf((float)across - middle));
            const int x = (int)leaf.start.x + row;
            uint8_t *texel = steep ? texel_at(image, across, x) : texel_at(image, x, across);
            for (int channel = STRAW; channel <= GREEN; channel++)
                texel[channel] = (uint8_t)glm_lerp(
                    texel[channel], channel == leaf.channel ? 255 * leaf.brightness : 0, opacity);
        }
    }
}

// So that far ground, which uses the means, matches the near.
static void set_thatch_means(const Image *image) {
    static const float MEANS[] = {THATCH_MEANS};
    const size_t count = (size_t)FINE_TEXELS * FINE_TEXELS;
    for (size_t channel = STRAW; channel <= GREEN; channel++) {
        size_t sum = 0;
        for (size_t i = 0; i < count; i++)
            sum += image->pixels[4 * i + channel];
        const float scale = MEANS[channel] * 255 * (float)count / (float)sum;
        for (size_t i = 0; i < count; i++)
            image->pixels[4 * i + channel] =
                (uint8_t)glm_min(scale * (float)image->pixels[4 * i + channel] + 0.5f, 255);
    }
}

void fine_noise_paint(const Image *image, uint32_t seed) {
    uint32_t state = hash_grid(0, 0, seed + 7);
    for (int i = 0; i < LEAVES; i++)
        lay_leaf(image, random_leaf(&state, (float)i / LEAVES));
    set_thatch_means(image);
    // A light streak tends to have a dark one beside it, as a lit blade has its shadow. That keeps
    // the grain fine, with no blotches.
    for (int y = 0; y < FINE_TEXELS; y++) {
        float last = random_unit(&state);
        for (int x = 0; x < FINE_TEXELS; x++) {
            const float next = random_unit(&state);
            texel_at(image, x, y)[STREAKS] =
                (uint8_t)(128 + 255 * (0.7f * (next - 0.5f) - 0.3f * (last - 0.5f)));
            last = next;
        }
    }
    for (int y = 0; y < FINE_TEXELS; y += SPECK_SPACING)
        for (int x = 0; x < FINE_TEXELS; x += SPECK_SPACING) {
            const int across = (int)random_between(&state, 0, SPECK_SPACING);
            texel_at(image, x + across, y + (int)random_between(&state, 0, SPECK_SPACING))[SPECKS] =
                255;
        }
}
