// Finds the marks made on a patch of ground in a span of time.
#pragma once
#include "demo/actors/player.h"

#define WAKE_HEIGHT 0.15f // metres: in shorter grass only feet and balls leave marks

typedef struct {
    vec2s low, high;      // X and Z. Marks outside may be reported too.
    double after, until;  // seconds. Spans that meet share no mark and miss none.
    uint64_t player_mark; // the player's marks are taken from this one on, whatever `after` is
    void (*found)(void *context, const Mark *mark);
    void *context;
} MarkSearch;

// `player` may be NULL. Time spent far from the patch is skipped in strides.
void marks_search(const Surroundings *around, const Player *player, const MarkSearch *search);
