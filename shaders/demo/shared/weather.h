// What the CPU and the weather shaders must agree on. Lengths are in metres.
#ifndef DEMO_SHARED_WEATHER_H
#define DEMO_SHARED_WEATHER_H
#include "common/types.h"

#define WEATHER_BOX 4.0f         // the side of the repeating box, and of the octree's cells
#define WEATHER_JITTER 0.6f      // how far each copy of a point is moved, which hides the repeat
#define WEATHER_THINNING 5.0f    // where thinning starts
#define WEATHER_FLOWS 4          // points fall at this many speeds
#define WEATHER_LIST 0           // the one append list in use
#define WEATHER_SCALE_RANGE 8.0f // what a full byte of scale stands for

// A run of BATCH_SIZE points of one cell.
SHARED_STRUCT(CellBatch) {
    int x, y, z;
    Uint first_point;
};

SHARED_STRUCT(Particle) {
    float x, y, z; // in eye space
    Uint looks;    // bytes: opacity, scale, and which flow it is in
};
SHARED_SIZE(Particle, 16)

// How far some of the points have moved since time 0, split so that it is precise at any time.
SHARED_STRUCT(Flow) {
    Float3 part_box; // from 0 to 1
    Uint seed;       // stands for the whole boxes: see cell_key()
    Float3 streak;   // from a particle back to where it was as the shutter opened
    float unused;
};

SHARED_STRUCT(WeatherUniforms) {
    Flow flows[WEATHER_FLOWS];
    Uint batch_count, unused;
    float box_points;
    float distance;
    float width, opacity;
    float flutter;       // its reach
    float flutter_phase; // turns
};
SHARED_SIZE(WeatherUniforms, 160)

// Linear in the cell's place. So a cell's key, less that of the whole boxes travelled, is the key
// of the cell where its points were at time 0, which a particle keeps as it crosses from box to
// box.
SHARED_FUNCTION Uint cell_key(Uint x, Uint y, Uint z) {
    return x * 0x9e3779b1u + y * 0x7feb352du + z * 0x846ca68bu;
}

#endif
