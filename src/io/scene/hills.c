#include "io/scene/hills.h"

#include "base/noise.h"
#include "io/files/memory.h"

enum { OCTAVES = 4, SAMPLES_PER_HILL = 96, MAX_CELLS = 2048, NOISE_PERIOD = 1024 };

// A power of two, so that terrains of different sizes share their samples where they can.
static int cells_along(float metres, float hill_size) {
    int cells = 64;
    while (cells < MAX_CELLS && (float)cells * 1.5f < metres / hill_size * SAMPLES_PER_HILL)
        cells *= 2;
    return cells;
}

float hills_spacing(float relief, float hill_size) {
    const float STEEPEST = 60; // height over spacing
    return fmaxf(hill_size, relief / STEEPEST);
}

typedef struct {
    float *samples;
    int columns, rows;
    vec2s size;
    float hill_size;
    uint32_t seed;
} Hills;

static void raise_row(void *data, int row) {
    const Hills *hills = data;
    for (int column = 0; column < hills->columns; column++) {
        const float x =
            ((float)column / (float)(hills->columns - 1) - 0.5f) * hills->size.x / hills->hill_size;
        const float z =
            ((float)row / (float)(hills->rows - 1) - 0.5f) * hills->size.y / hills->hill_size;
        // Turned, so that the noise's lattice doesn't line up with the terrain's edges.
        const float noise = 3 * noise_fractal(0.8f * x + 0.6f * z, 0.8f * z - 0.6f * x,
                                              NOISE_PERIOD, OCTAVES, 0.3f, hills->seed);
        // Rounds off the tops and valleys instead of clipping them.
        hills->samples[row * hills->columns + column] =
            0.5f + 0.5f * noise / sqrtf(1 + noise * noise);
    }
}

Heightfield hills_generate(vec2s size, float relief, float hill_size, uint32_t seed, Jobs jobs) {
    hill_size = hills_spacing(relief, hill_size);
    const int columns = relief > 0 ? cells_along(size.x, hill_size) + 1 : 2;
    const int rows = relief > 0 ? cells_along(size.y, hill_size) + 1 : 2;
    float *samples = allocate((size_t)columns * (size_t)rows, sizeof *samples);

    jobs_run(jobs, raise_row, &(Hills){samples, columns, rows, size, hill_size, seed}, rows);
    return heightfield_create(samples, columns, rows, size, relief);
}
