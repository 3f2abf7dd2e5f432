// The map of pressed grass: squares of ground round the camera, each three times as wide as the one
// before, stacked in one texture. A square wraps round as the camera moves, so no texel is copied.
//
// A texel holds when it was last pressed in its top 24 bits, and which way in the low 8. A light
// press is written as an older one. Keeping the greatest value therefore keeps the flattest, in
// whatever order the presses come, and grass recovers without the map being touched.
#ifndef GRASS_SHARED_PRESS_H
#define GRASS_SHARED_PRESS_H
#include "common/types.h"

#define PRESS_LEVELS 4
#define PRESS_SCALES 50.0f, 16.6667f, 5.5556f, 1.8519f // texels a metre, by level
#define PRESS_SIDE 768                                 // texels
#define PRESS_PAGE 64                                  // a square moves this many at a time

// The variants of press.comp
#define PRESS_STAMP 0
#define PRESS_WIPE 1

// Bodies are found by the metre-wide lanes that they touch, which repeat across the world.
#define BODY_LANES 64
#define MOST_BODIES 256

// What one work group writes: a rectangle of one level.
SHARED_STRUCT(Stamp) {
    Float2 from, to; // metres from a texel near the press
    Float2 corner;   // texels from that one
    int left, top;   // the same corner, in the level's square
    int width, height;
    int level;
    int tick;
    float recovery; // ticks
    float radius;   // metres
    float foot;     // 1 for a right foot, -1 for a left, 0 for a piece of a track
    float pressure;
    float softness;   // metres from no pressure to full
    float texel_size; // metres
};

SHARED_STRUCT(BodyLane) {
    // Bit N stands for bodies N, N + 32 and so on.
    Uint across_x, across_z;
    Uint unused_a, unused_b;
};

SHARED_STRUCT(BodyUniforms) {
    Float2 place;
    Float2 heading; // unit, or zero at rest
    Float2 step;    // metres since the last frame
    float reach;
    float unused;
};

SHARED_STRUCT(PressUniforms) {
    Float4 anchor_x, anchor_z; // by level: the anchor's place in the texture
    Float2 centre;
    int tick;       // now
    float recovery; // ticks
    float strength, darkening;
    int body_count;
    float unused;
    BodyLane lanes[BODY_LANES];
    BodyUniforms bodies[MOST_BODIES];
};
#endif
