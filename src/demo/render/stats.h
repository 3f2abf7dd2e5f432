// What a frame reports about itself.
#pragma once
#include <stddef.h>
#include <stdint.h>

// X(enumerator, name in reports), in drawing order.
#define PASSES(X) \
    X(PASS_GATHER, "gather") \
    X(PASS_OCCLUSION, "occlusion") \
    X(PASS_TRAMPLE, "trample") \
    X(PASS_SHADOW, "shadow") \
    X(PASS_SOLIDS, "solids") \
    X(PASS_GRASS_CULL, "grass_cull") \
    X(PASS_GRASS_DRAW, "grass_draw") \
    X(PASS_TERRAIN, "terrain") \
    X(PASS_SKY, "sky") \
    X(PASS_WEATHER, "weather") \
    X(PASS_POST, "post") \
    X(PASS_RESOLVE, "resolve")

#define PASS_ENUMERATOR(enumerator, name) enumerator,
typedef enum { PASSES(PASS_ENUMERATOR) PASS_COUNT } Pass;

const char *pass_name(Pass pass);

typedef struct {
    uint32_t tiles_visible, tiles_drawn;
    uint32_t tiles_dropped; // over grass.max_tiles
    uint32_t tiles_hidden;  // behind terrain; not among the visible
    uint32_t blades_tested, blades_drawn;
    uint64_t blades_dropped; // over grass.max_blades
    uint32_t triangles;      // grass only
    uint32_t particles_drawn;
    size_t gpu_bytes;
    size_t grass_bytes; // the grass passes' part of gpu_bytes
    // 0 for a pass that is off, and without Shot.time_passes. Gather and occlusion run on the CPU.
    float pass_ms[PASS_COUNT];
} FrameStats;

typedef struct {
    float x, y, z; // the root, in world space
    float height, width;
} DrawnBlade;
