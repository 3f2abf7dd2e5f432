#include "grass/field/noise_maps.h"

#include "base/noise.h"
#include "base/random.h"
#include "grass/field/fine_noise.h"
#include "grass/shared/grass.h"

#include <cglm/struct.h>

enum { NOISE_TEXELS = 512, GUST_TEXELS = 256, GUST_WAVES = 20 };

// Turns a bell curve of this standard deviation into an even spread from 0 to 1.
static float even_out(float value, float deviation) {
    const float deviations = value / deviation;
    const float stretched = 0.78f * deviations * (1 + 0.16f * deviations * deviations);
    return 0.5f + 0.5f * stretched / sqrtf(1 + stretched * stretched);
}

static vec2s cell_centre(int x, int z, uint32_t seed) {
    uint32_t state = hash_grid(x & (CLUMP_CELLS - 1), z & (CLUMP_CELLS - 1), seed);
    const float across = random_between(&state, 0.1f, 0.9f);
    return (vec2s){{(float)x + across, (float)z + random_between(&state, 0.1f, 0.9f)}};
}

static void paint_clump_cell(const Image *image, int cell_x, int cell_z, uint32_t seed) {
    enum { SIDE = CLUMP_TEXELS / CLUMP_CELLS };
    vec2s centres[9];
    float rolls[9], heights[9];
    for (int i = 0; i < 9; i++) {
        const int x = cell_x + i % 3 - 1, z = cell_z + i / 3 - 1;
        uint32_t state = hash_grid(x & (CLUMP_CELLS - 1), z & (CLUMP_CELLS - 1), seed + 1);
        centres[i] = cell_centre(x, z, seed);
        rolls[i] = random_unit(&state);
        heights[i] = random_unit(&state);
    }
    for (int z = cell_z * SIDE; z < (cell_z + 1) * SIDE; z++)
        for (int x = cell_x * SIDE; x < (cell_x + 1) * SIDE; x++) {
            // Looking up a little to one side, at random, frays the cells' straight edges.
            uint32_t state = hash_grid(x, z, seed);
            const float across = ((float)x + random_between(&state, -1.5f, 2.5f)) / SIDE;
            const vec2s at = {{across, ((float)z + random_between(&state, -1.5f, 2.5f)) / SIDE}};
            int nearest = 0;
            float least = INFINITY;
            for (int i = 0; i < 9; i++) {
                const float away = glms_vec2_distance2(centres[i], at);
                nearest = away < least ? i : nearest;
                least = glm_min(away, least);
            }
            const vec2s way = glms_vec2_sub(centres[nearest], at);
            const float smooth =
                even_out(noise_fractal(at.x / 4, at.y / 4, CLUMP_CELLS / 4, 2, 0.7f, seed), 0.13f);
            const float dome = 1 - 1.2f * glms_vec2_norm(way); // about 0.5 on average
            image_put(image, x, z,
                      (float[]){0.5f + way.x / 2, 0.5f + way.y / 2, rolls[nearest],
                                0.38f * smooth + 0.4f * heights[nearest] + 0.22f * dome});
        }
}

typedef struct {
    const Image *image;
    uint32_t seed;
} Canvas;

static void bake_clump_row(void *data, int z) {
    const Canvas *canvas = data;
    for (int x = 0; x < CLUMP_CELLS; x++)
        paint_clump_cell(canvas->image, x, z, canvas->seed);
}

static float even_noise(int x, int y, int features, int octaves, uint32_t seed) {
    const float scale = (float)features / NOISE_TEXELS;
    const float noise =
        noise_fractal((float)x * scale, (float)y * scale, features, octaves, 0.5f, seed);
    return even_out(noise, octaves > 2 ? 0.14f : 0.17f);
}

static void bake_noise_row(void *data, int y) {
    const Canvas *canvas = data;
    for (int x = 0; x < NOISE_TEXELS; x++) {
        float values[4] = {even_noise(x, y, NOISE_BROAD_FEATURES, 5, canvas->seed + 2)};
        for (uint32_t channel = 1; channel < 4; channel++)
            values[channel] = even_noise(x, y, NOISE_FINE_FEATURES, 2, canvas->seed + 2 + channel);
        image_put(canvas->image, x, y, values);
    }
}

// A wave with whole numbers of crests along X and Z, so that the texture repeats.
typedef struct {
    int along_x, along_z, phase;
    float strength;
} Wave;

static Wave random_wave(int channel, uint32_t *state) {
    const float bearing = (float)channel * GLM_PI_4f + random_between(state, -0.42f, 0.42f);
    const float crests = GUST_FRONTS * exp2f(random_between(state, -1.2f, 1.1f));
    return (Wave){(int)lroundf(crests * cosf(bearing)), (int)lroundf(crests * sinf(bearing)),
                  (int)(random_unit(state) * GUST_TEXELS), sqrtf(GUST_FRONTS / crests)};
}

typedef struct {
    const Image *image;
    Wave waves[4][GUST_WAVES];
    float sines[GUST_TEXELS];
} Swell;

static void bake_gust_row(void *data, int z) {
    const Swell *swell = data;
    const float scale = GUST_DEVIATION / sqrtf(GUST_WAVES / 2.0f);
    for (int x = 0; x < GUST_TEXELS; x++) {
        float values[4] = {0.5f, 0.5f, 0.5f, 0.5f};
        for (int channel = 0; channel < 4; channel++)
            for (int i = 0; i < GUST_WAVES; i++) {
                const Wave *wave = &swell->waves[channel][i];
                const int step = wave->along_x * x + wave->along_z * z + wave->phase;
                values[channel] +=
                    scale * wave->strength * swell->sines[(unsigned)step % GUST_TEXELS];
            }
        image_put(swell->image, x, z, values);
    }
}

static void bake_gusts(const Image *image, uint32_t seed, Jobs jobs) {
    Swell swell = {.image = image};
    for (int channel = 0; channel < 4; channel++)
        for (int i = 0; i < GUST_WAVES; i++)
            swell.waves[channel][i] = random_wave(channel, &seed);
    for (int i = 0; i < GUST_TEXELS; i++)
        swell.sines[i] = sinf((float)i * 2 * GLM_PIf / GUST_TEXELS);
    jobs_run(jobs, bake_gust_row, &swell, GUST_TEXELS);
}

NoiseMaps noise_maps_create(Heap *heap, uint32_t seed, Jobs jobs) {
    const NoiseMaps maps = {image_take(heap, CLUMP_TEXELS, CLUMP_TEXELS, 4),
                            image_take(heap, NOISE_TEXELS, NOISE_TEXELS, 4),
                            image_take(heap, GUST_TEXELS, GUST_TEXELS, 4),
                            image_take(heap, FINE_TEXELS, FINE_TEXELS, 4)};
    if (heap->exhausted) return maps;
    jobs_run(jobs, bake_clump_row, &(Canvas){&maps.clumps, seed}, CLUMP_CELLS);
    jobs_run(jobs, bake_noise_row, &(Canvas){&maps.noise, seed}, NOISE_TEXELS);
    bake_gusts(&maps.gusts, seed, jobs);
    fine_noise_paint(&maps.fine, seed);
    return maps;
}

void noise_maps_destroy(Heap *heap, NoiseMaps *maps) {
    heap_give_back(heap, maps->clumps.pixels);
    heap_give_back(heap, maps->noise.pixels);
    heap_give_back(heap, maps->gusts.pixels);
    heap_give_back(heap, maps->fine.pixels);
    *maps = (NoiseMaps){0};
}
