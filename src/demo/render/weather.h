// Rain and snow, by the grass's method: the CPU gathers the octree's visible cells, a compute
// shader moves and culls the points of one repeating box in each, and an indirect draw shows them.
// Nothing is kept from frame to frame: a particle's place follows from the time and the wind.
#pragma once
#include "demo/render/frame.h"
#include "demo/shared/weather.h"
#include "demo/world/octree.h"
#include "gpu/append.h"

typedef struct {
    Program *cull, *build, *draw;
    GLuint array;
    Buffer block, batches, particles;
    Append append;
    CellList cells;
    CellBatch *batch_list;
    size_t batch_capacity;
} WeatherPass;

WeatherPass weather_create(Gpu *gpu);
// Frees the memory. It can be used again.
void weather_destroy(Gpu *gpu, WeatherPass *pass);

// The compute passes. Needs the frame's uniforms and the field's maps bound.
void weather_cull(Gpu *gpu, WeatherPass *pass, const Frame *frame, const WeatherSettings *settings);
// Blends over the bound target, so it comes after everything opaque.
void weather_draw(WeatherPass *pass);
