// Keeps the trample map of shaders/grass/shared/trample.h up to date. A steady frame stamps only
// the marks made since the last one. Where the map scrolls, or when time jumps, the marks are found
// again from the actors' past, so the map never depends on the frames before.
#pragma once
#include "demo/actors/player.h"
#include "demo/render/frame.h"
#include "gpu/program.h"
#include "gpu/texture.h"
#include "grass/shared/trample.h"

// Texels of one level, from the world's origin. `right` and `bottom` are just outside.
typedef struct {
    int left, top, right, bottom;
} TexelRect;

// What the map holds.
typedef struct {
    bool valid;
    double time;  // seconds
    double epoch; // the time of tick 0
    bool tall;    // legs leave a wake, and bodies push the grass aside
    const Player *player;
    uint64_t player_marks;
    TexelRect squares[TRAMPLE_LEVELS];
} TrampleState;

typedef struct {
    Program *stamp, *wipe;
    Texture map;
    Buffer block, stamps;
    Stamp *queue;
    TrampleState state;
    size_t stamped; // in the last frame
} TramplePass;

// FEATURE_TRAMPLE or nothing. A player counts as an actor.
unsigned trample_features(const Settings *settings, bool has_actors);

TramplePass trample_create(Gpu *gpu);
// Forgets the marks if the actors were rebuilt, and frees the map if the pass is not among
// `features`.
void trample_update(Gpu *gpu, TramplePass *pass, Rebuild rebuilt, unsigned features);
void trample_destroy(Gpu *gpu, TramplePass *pass);
// Also binds what shaders/grass/lib/trample.glsl reads. `player` may be NULL.
void trample_run(Gpu *gpu, TramplePass *pass, const Frame *frame, const Surroundings *around,
                 const Player *player);
