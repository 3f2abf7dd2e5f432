// The true surface crosses half a step at each edge of a terrace, so a sample is placed between
// those heights by how far it is from the edge below and the edge above. That takes two sweeps
// however wide the terraces are, and a light blur then removes the jaggedness of the edges.
#include "io/elevation/deterrace.h"

#include "io/files/memory.h"

#include <stdbool.h>
#include <string.h>

// Distances are in half samples, which makes a diagonal about 3.
enum { TO_EDGE = 1, STRAIGHT = 2, DIAGONAL = 3, FAR = 255, BLURS = 2 };

typedef struct {
    uint8_t below, above;
} EdgeDistances;

static uint8_t nearer(uint8_t known, int found) {
    return found < known ? (uint8_t)found : known;
}

// A rise of several steps is no terrace's edge. It counts as both kinds, which holds the level.
static inline EdgeDistances learn(EdgeDistances here, EdgeDistances there, int rise, int reach) {
    int edge = reach - STRAIGHT + TO_EDGE;
    return (EdgeDistances){nearer(here.below, rise == 0   ? there.below + reach
                                              : rise == 1 ? FAR
                                                          : edge),
                           nearer(here.above, rise == 0    ? there.above + reach
                                              : rise == -1 ? FAR
                                                           : edge)};
}

// `step` is 1 to go from the top left, and -1 to come back.
static void sweep(const uint8_t *levels, EdgeDistances *edges, int width, int height, int step) {
    ptrdiff_t at = step > 0 ? 0 : (ptrdiff_t)width * height - 1;
    for (int row = 0; row < height; row++)
        for (int column = 0; column < width; column++, at += step) {
            ptrdiff_t last = at - step, over = at - (ptrdiff_t)step * width;
            EdgeDistances here = edges[at];
            int level = levels[at];
            if (row > 0) here = learn(here, edges[over], levels[over] - level, STRAIGHT);
            if (row > 0 && column > 0)
                here = learn(here, edges[over - step], levels[over - step] - level, DIAGONAL);
            if (row > 0 && column < width - 1)
                here = learn(here, edges[over + step], levels[over + step] - level, DIAGONAL);
            if (column > 0) here = learn(here, edges[last], levels[last] - level, STRAIGHT);
            edges[at] = here;
        }
}

static float clamp(float value, float low, float high) {
    value = value < low ? low : value;
    return value > high ? high : value;
}

// The map's border is blurred only along itself, which leaves an even slope as it is.
static void blur(const uint8_t *levels, float *heights, int width, int height) {
    float *above = allocate((size_t)width, sizeof(float));
    float *mixed = allocate((size_t)width, sizeof(float));
    for (int y = 0; y < height; y++, levels += width, heights += width) {
        bool border = y == 0 || y == height - 1;
        for (int x = 0; x < width; x++)
            mixed[x] = border ? heights[x] : (above[x] + 2 * heights[x] + heights[x + width]) / 4;
        memcpy(above, heights, (size_t)width * sizeof(float));
        heights[0] = mixed[0];
        heights[width - 1] = mixed[width - 1];
        for (int x = 1; x < width - 1; x++)
            heights[x] = (mixed[x - 1] + 2 * mixed[x] + mixed[x + 1]) / 4;
        for (int x = 0; x < width; x++)
            heights[x] = clamp(heights[x], (float)levels[x] - 0.5f, (float)levels[x] + 0.5f);
    }
    free(above);
    free(mixed);
}

float *deterrace(const uint8_t *levels, int width, int height) {
    size_t count = (size_t)width * height;
    EdgeDistances *edges = allocate(count, sizeof *edges);
    memset(edges, FAR, count * sizeof *edges);
    sweep(levels, edges, width, height, 1);
    sweep(levels, edges, width, height, -1);

    float *heights = allocate(count, sizeof *heights);
    for (size_t i = 0; i < count; i++) {
        float below = edges[i].below, above = edges[i].above;
        heights[i] = (float)levels[i] - 0.5f + below / (below + above);
    }
    free(edges);

    for (int pass = 0; pass < BLURS; pass++)
        blur(levels, heights, width, height);
    for (size_t i = 0; i < count; i++)
        heights[i] = clamp(heights[i] / 255, 0, 1);
    return heights;
}
