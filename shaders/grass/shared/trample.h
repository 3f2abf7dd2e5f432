// The trample map: squares of ground round the camera, each three times as wide as the one before,
// stacked in one texture. A square wraps round as the camera moves, so no texel is ever copied.
//
// A texel holds when it was last pressed in its top 24 bits, and which way in the low 8. A light
// press is written as an older one. Keeping the greatest value therefore keeps the flattest, in
// whatever order the marks come, and grass recovers without the map being touched.
#ifndef SHARED_TRAMPLE_H
#define SHARED_TRAMPLE_H
#include "common/types.h"

#define TRAMPLE_LEVELS 4
#define TRAMPLE_SCALES 50.0f, 16.6667f, 5.5556f, 1.8519f // texels a metre, by level
#define TRAMPLE_SIDE 768                                 // texels
#define TRAMPLE_PAGE 64                                  // a square moves this many at a time
#define TRAMPLE_BIAS (TRAMPLE_SIDE * 2048) // added to a texel's place to keep it above zero
#define TRAMPLE_STAMP 0                    // the variants of trample.comp
#define TRAMPLE_WIPE 1

// Bodies are found by the metre-wide lanes that they touch, which repeat across the terrain.
#define BODY_LANES 64
#define MOST_BODIES 66

// What one work group writes.
SHARED_STRUCT(Stamp) {
    Float2 from, to;              // metres
    int left, top, right, bottom; // texels from the origin; the last two are just outside
    int level;
    int tick;
    float radius; // metres
    float foot;   // 1 for a right foot, -1 for a left, 0 for a piece of a track
    float pressure;
    float softness; // metres from no pressure to full
};
SHARED_SIZE(Stamp, 56)

SHARED_STRUCT(BodyLane) {
    // Bit N stands for bodies N, N + 32 and so on.
    Uint across_x, across_z;
    Uint unused_a, unused_b;
};

SHARED_STRUCT(TrampleUniforms) {
    Float2 centre;
    int tick;       // now
    float recovery; // ticks
    float strength, darkening;
    int body_count;
    float unused;
    Float4 bodies[MOST_BODIES]; // X and Z, then the heading, as long as the body's reach
    BodyLane lanes[BODY_LANES];
};

#endif
