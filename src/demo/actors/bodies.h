// What is pushing tall grass aside at one moment.
#pragma once
#include "demo/actors/player.h"

enum { MAX_BODIES = MAX_ACTORS + 2 }; // with the player and the player's ball

typedef struct {
    Waypoint place;
    float reach; // metres
} Body;

// `player` may be NULL. Returns how many there are.
int bodies_at(const Surroundings *around, const Player *player, double time,
              Body bodies[MAX_BODIES]);
