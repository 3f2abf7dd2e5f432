// Tells the grass of the bodies in it, and of the marks that they have made. A steady frame gives
// only the new marks. When time jumps, they are all found again from the actors' past, so the
// picture never depends on the frames before.
#pragma once
#include "demo/actors/player.h"

#include <sward/sward.h>

// What the grass has been told. Start from zeros, and go back to them when the actors change.
typedef struct {
    bool valid;
    double time; // seconds
    bool tall;   // legs leave a wake, and bodies push the grass aside
    const Player *player;
    uint64_t player_marks;
} Trail;

// After sward_begin_frame(). `player` may be NULL. On failure the Sward has the error.
bool trail_follow(Trail *trail, Sward *sward, const Surroundings *around, const Player *player,
                  double time, float recovery);
