// The figures and balls of a scene. Where each one is depends on the settings and the time alone,
// in the past as much as now, so any frame can be drawn without those before it.
#pragma once
#include "base/error.h"
#include "demo/actors/ball.h"
#include "demo/actors/gait.h"
#include "demo/actors/route.h"
#include "io/settings/settings.h"

#include <stdint.h>

typedef struct {
    Route route;
    Waypoint post; // where it stands if it has no speed
    double speed;  // metres a second
    double start;  // metres along the route at time 0
    Gait gait;
    float first_step; // its count of steps at time 0
} Motion;

typedef struct {
    ActorKind kind;
    Motion motion; // a dribbled ball has its figure's
    bool dribbled;
    uint32_t seed; // of its looks
    int number;    // on its shirt; 0 for none
    Colour shirt, shorts, socks;
} Actor;

typedef struct {
    Actor all[MAX_ACTORS];
    int count;
} Actors;

// Refuses too many actors, and a ball whose dribbler is no figure.
bool actors_check(const Settings *settings, Error *error);
void actors_build(Actors *actors, const Settings *settings, const Heightfield *ground);

Waypoint actor_waypoint(const Actor *actor, double time);
Ball actor_ball(const Actor *actor, const Heightfield *ground, double time);

// A foot lands each time this passes a whole number: the right one on even numbers.
double motion_steps(const Motion *motion, double time);
double motion_time_of_step(const Motion *motion, double step);
// The middle of the print that `step` leaves. `side` is 1 for the right foot and -1 for the left.
// Between whole numbers it gives the line that a foot swings along.
Waypoint motion_footing(const Motion *motion, double step, float side);
// The same for a foot that lands as the body passes `body`.
Waypoint footing_beside(Waypoint body, const Gait *gait, float side);

static inline float side_of_step(int64_t step) {
    return step % 2 == 0 ? 1 : -1;
}
