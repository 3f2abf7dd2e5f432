// Finds the marks made in a span of time.
#pragma once
#include "demo/actors/player.h"

#define WAKE_HEIGHT 0.15f // metres: in shorter grass only feet and balls leave marks

typedef struct {
    double after, until;  // seconds. Spans that meet share no mark and miss none.
    uint64_t player_mark; // the player's marks are taken from this one on, whatever `after` is
    void (*found)(void *context, const Mark *mark);
    void *context;
} MarkSearch;

// `player` may be NULL.
void marks_search(const Surroundings *around, const Player *player, const MarkSearch *search);
