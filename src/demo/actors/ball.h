// A football, and how it moves once it is loose.
#pragma once
#include "base/geometry/heightfield.h"

#define BALL_RADIUS 0.11f // metres

typedef struct {
    vec3s centre;
    versors orientation;
    vec3s velocity; // metres a second; only a loose ball keeps this and the next
    vec3s spin;     // radians a second, about its own direction
} Ball;

// Where the centre is when the ball lies on the ground at this X and Z.
vec3s ball_resting_at(const Heightfield *ground, vec2s at);
// Metres of air under it.
float ball_clearance(const Ball *ball, const Heightfield *ground);
// Flies, bounces and rolls for a small part of a second. It rebounds from the terrain's edges.
void ball_step(Ball *ball, const Heightfield *ground, float grass_height, float seconds);
