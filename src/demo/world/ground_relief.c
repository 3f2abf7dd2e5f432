#include "demo/world/ground_relief.h"

#include "base/noise.h"
#include "base/random.h"
#include "demo/platform/threads.h"
#include "io/files/memory.h"

// All lengths and heights here are in texels.
enum { SIDE = RELIEF_TEXELS, NOISE_FEATURES = 8, NOISE_OCTAVES = 6, MOST_CELLS = 32 };

typedef struct {
    float height, brightness, stoniness;
} Spot;

static size_t wrapped(int x, int y) {
    return (size_t)(y & (SIDE - 1)) * SIDE + (size_t)(x & (SIDE - 1));
}

// ---- Noise. One table, read from several places, is much quicker than several noises.

static void bake_noise_row(void *data, int y) {
    const float scale = (float)NOISE_FEATURES / SIDE;
    for (int x = 0; x < SIDE; x++)
        ((float *)data)[wrapped(x, y)] = 4 * noise_fractal((float)x * scale, (float)y * scale,
                                                           NOISE_FEATURES, NOISE_OCTAVES, 0.62f, 1);
}

// Mostly within -1 to 1. Each value of `which` gives another noise.
static float noise_at(const float *noise, int x, int y, int which) {
    return noise[wrapped(x + 167 * which, y + 89 * which * which)];
}

// ---- Voronoi cells, for cracks and facets

typedef struct {
    vec2s centre; // within its square of the grid, from 0 to 1
    vec2s tilt;   // each from -1 to 1
    float roll;   // likewise
} Cell;

typedef struct {
    int columns, rows; // powers of two
    Cell cells[MOST_CELLS][MOST_CELLS];
} Mosaic;

static void mosaic_fill(Mosaic *mosaic, int columns, int rows, uint32_t seed) {
    mosaic->columns = columns;
    mosaic->rows = rows;
    for (int i = 0; i < columns * rows; i++) {
        Cell *cell = &mosaic->cells[i / columns][i % columns];
        for (int axis = 0; axis < 2; axis++) {
            cell->centre.raw[axis] = random_unit(&seed);
            cell->tilt.raw[axis] = random_between(&seed, -1, 1);
        }
        cell->roll = random_between(&seed, -1, 1);
    }
}

typedef struct {
    float plane;   // the height of the cell's tilted face
    float roll;    // the cell's
    float to_edge; // roughly, in cells
} Facet;

static Facet facet_at(const Mosaic *mosaic, float x, float y) {
    // A whole repeat is added, so that a place a little below zero is rounded down too.
    const vec2s at = {
        {(x / SIDE + 1) * (float)mosaic->columns, (y / SIDE + 1) * (float)mosaic->rows}};
    const Cell *nearest = &mosaic->cells[0][0];
    vec2s from_centre = {0};
    float least = INFINITY, second = INFINITY;
    for (int row = (int)at.y - 1; row <= (int)at.y + 1; row++)
        for (int column = (int)at.x - 1; column <= (int)at.x + 1; column++) {
            const Cell *cell =
                &mosaic->cells[row & (mosaic->rows - 1)][column & (mosaic->columns - 1)];
            const vec2s way = {
                {at.x - (float)column - cell->centre.x, at.y - (float)row - cell->centre.y}};
            const float away = way.x * way.x + way.y * way.y;
            second = glm_min(second, glm_max(away, least));
            if (away >= least) continue;
            least = away;
            nearest = cell;
            from_centre = way;
        }
    return (Facet){SIDE * (nearest->tilt.x * from_centre.x / (float)mosaic->columns +
                           nearest->tilt.y * from_centre.y / (float)mosaic->rows),
                   nearest->roll, (sqrtf(second) - sqrtf(least)) / 2};
}

// 1 in the middle of a crack, and 0 from `width` cells out.
static float crack(Facet facet, float width) {
    return facet.to_edge < width ? 1 - facet.to_edge / width : 0;
}

// ---- The three surfaces

typedef struct {
    float *noise;
    Mosaic plates, blocks, chips;
    Spot *spots[RELIEF_LAYERS];
    Image *layers;
} Bake;

static Spot grit_at(const Bake *bake, int x, int y) {
    const float *noise = bake->noise;
    const Facet plate = facet_at(&bake->plates, (float)x + 11 * noise_at(noise, x, y, 1),
                                 (float)y + 11 * noise_at(noise, x, y, 2));
    const float cracked = crack(plate, 0.012f + 0.04f * noise_at(noise, x, y, 3));
    const float grain = unit_from_bits(hash_grid(x, y, 0)) - 0.5f;
    return (Spot){2.6f * noise_at(noise, x, y, 0) + 0.3f * grain - 2 * cracked,
                  1 + 0.07f * noise_at(noise, x, y, 4) + 0.13f * grain - 0.3f * cracked, 0};
}

static Spot clods_at(const Bake *bake, int x, int y) {
    return (Spot){2.2f * noise_at(bake->noise, x, y, 5), 1 + 0.11f * noise_at(bake->noise, x, y, 6),
                  0};
}

static Spot crags_at(const Bake *bake, int x, int y) {
    const float *noise = bake->noise;
    const float across = (float)x + 5 * noise_at(noise, x, y, 7),
                down = (float)y + 4 * noise_at(noise, x, y, 8);
    const Facet block = facet_at(&bake->blocks, across, down),
                chip = facet_at(&bake->chips, across, down);
    const float cracked = crack(block, 0.004f + 0.035f * noise_at(noise, x, y, 9));
    const float chipped = glm_clamp_zo(0.5f + noise_at(noise, x, y, 10));
    // Thin beds run across each block, at a level of its own.
    const float beds = noise_at(noise, 0, (int)(3 * (down + SIDE + 9 * block.roll)), 0);
    return (Spot){0.5f * block.plane + 0.45f * chipped * chip.plane +
                      1.6f * noise_at(noise, x, y, 11) + 0.6f * beds,
                  1 + 0.07f * block.roll + 0.05f * chip.roll + 0.06f * beds +
                      0.09f * noise_at(noise, x, y, 12) - 0.35f * cracked,
                  0.5f + 0.15f * block.roll + 0.3f * noise_at(noise, x, y, 13)};
}

static void shape_row(void *data, int y) {
    const Bake *bake = data;
    for (int x = 0; x < SIDE; x++) {
        bake->spots[LAYER_GRIT][wrapped(x, y)] = grit_at(bake, x, y);
        bake->spots[LAYER_CLODS][wrapped(x, y)] = clods_at(bake, x, y);
        bake->spots[LAYER_CRAGS][wrapped(x, y)] = crags_at(bake, x, y);
    }
}

// ---- Lumps that lie on them

typedef struct {
    int count;
    float smallest, largest; // radii
    float stoniness;
    float spread; // of brightness, from one to the next
} Lumps;

// A dome cut by a few planes, so that no two have the same outline.
static void lay_lump(Spot *spots, int x, int y, float radius, const Lumps *kind, uint32_t *state) {
    enum { CUTS = 5 };
    vec2s cuts[CUTS];
    const float turn = random_unit(state);
    for (int i = 0; i < CUTS; i++) {
        const float angle = 2 * GLM_PIf * (turn + ((float)i + 0.7f * random_unit(state)) / CUTS);
        cuts[i] = glms_vec2_scale((vec2s){{cosf(angle), sinf(angle)}},
                                  random_between(state, 1, 1.9f) / radius);
    }
    const float foot = spots[wrapped(x, y)].height,
                rise = radius * random_between(state, 0.3f, 0.6f);
    const float brightness = 1.04f + kind->spread * random_between(state, -1, 1);
    const float stoniness = kind->stoniness * random_between(state, 0.3f, 1);
    const int reach = (int)radius + 1;
    for (int down = -reach; down <= reach; down++)
        for (int across = -reach; across <= reach; across++) {
            const vec2s way = {{(float)across, (float)down}};
            float out = glms_vec2_norm(way) / radius;
            for (int i = 0; i < CUTS; i++)
                out = glm_max(out, glms_vec2_dot(way, cuts[i]));
            if (out >= 1) continue;
            Spot *spot = &spots[wrapped(x + across, y + down)];
            const float share = glm_min((1 - out) * radius, 1);
            spot->height = glm_max(spot->height, foot + rise * (1 - out * out * out));
            spot->brightness *= glm_lerp(1, brightness, share);
            spot->stoniness = glm_lerp(spot->stoniness, stoniness, share);
        }
}

// They gather in drifts, and most are small.
static void scatter(Spot *spots, const float *noise, Lumps kind) {
    uint32_t state = hash_bits((uint32_t)kind.count);
    for (int i = 0; i < kind.count; i++) {
        const int x = (int)(SIDE * random_unit(&state)), y = (int)(SIDE * random_unit(&state));
        if (noise_at(noise, x, y, 14) < random_between(&state, -0.6f, 0.6f)) continue;
        const float radius =
            1 / glm_lerp(1 / kind.largest, 1 / kind.smallest, sqrtf(random_unit(&state)));
        lay_lump(spots, x, y, radius, &kind, &state);
    }
}

// ---- From heights to texels

// How far a spot lies under those round it, which hide some of the sky from it.
static float depth_at(const Spot *spots, int x, int y) {
    enum { REACH = 3 };
    const float around = spots[wrapped(x - REACH, y)].height + spots[wrapped(x + REACH, y)].height +
                         spots[wrapped(x, y - REACH)].height + spots[wrapped(x, y + REACH)].height;
    return around / 4 - spots[wrapped(x, y)].height;
}

static void pack_row(void *data, int y) {
    const Bake *bake = data;
    const float slope_scale = 0.25f / STEEPEST_RELIEF; // over two texels, into half the range
    for (int layer = 0; layer < RELIEF_LAYERS; layer++)
        for (int x = 0; x < SIDE; x++) {
            const Spot *spots = bake->spots[layer], *spot = &spots[wrapped(x, y)];
            const float open = 1 - glm_clamp(0.13f * depth_at(spots, x, y), -0.05f, 0.16f);
            image_put(&bake->layers[layer], x, y,
                      (float[]){0.5f * spot->brightness * open, spot->stoniness,
                                0.5f + slope_scale * (spots[wrapped(x + 1, y)].height -
                                                      spots[wrapped(x - 1, y)].height),
                                0.5f + slope_scale * (spots[wrapped(x, y + 1)].height -
                                                      spots[wrapped(x, y - 1)].height)});
        }
}

void ground_reliefs_create(Image layers[RELIEF_LAYERS]) {
    Bake *bake = allocate(1, sizeof *bake);
    bake->noise = allocate((size_t)SIDE * SIDE, sizeof *bake->noise);
    bake->layers = layers;
    for (int layer = 0; layer < RELIEF_LAYERS; layer++) {
        bake->spots[layer] = allocate((size_t)SIDE * SIDE, sizeof(Spot));
        layers[layer] = image_create(SIDE, SIDE, 4);
    }
    mosaic_fill(&bake->plates, 8, 8, 1);
    mosaic_fill(&bake->blocks, 4, 8, 2);
    mosaic_fill(&bake->chips, 16, 32, 3);
    jobs_run(all_cores(), bake_noise_row, bake->noise, SIDE);
    jobs_run(all_cores(), shape_row, bake, SIDE);

    const Lumps crumbs = {9000, 1.5f, 7, 0, 0.06f}, pebbles = {900, 2, 20, 1, 0.2f};
    const Lumps clods = {2500, 1.8f, 8, 0, 0.04f}, stones = {350, 2, 8, 1, 0.15f};
    scatter(bake->spots[LAYER_GRIT], bake->noise, crumbs);
    scatter(bake->spots[LAYER_GRIT], bake->noise, pebbles);
    scatter(bake->spots[LAYER_CLODS], bake->noise, clods);
    scatter(bake->spots[LAYER_CLODS], bake->noise, stones);
    jobs_run(all_cores(), pack_row, bake, SIDE);

    for (int layer = 0; layer < RELIEF_LAYERS; layer++)
        free(bake->spots[layer]);
    free(bake->noise);
    free(bake);
}
