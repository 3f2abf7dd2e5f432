// The user on foot, and the balls that the user has kicked. Unlike an actor's, their past cannot be
// worked out, so their marks are remembered. A player belongs to one scene; times are scene times.
#pragma once
#include "demo/actors/actors.h"
#include "demo/actors/mark.h"
#include "demo/world/camera.h"

// The last of the balls is the player's own; the others stand in for the actor of the same index.
enum { OWN_BALL = MAX_ACTORS, PLAYER_BALLS, PLAYER_MARKS = 1 << 14 };

// Seconds of a ball's flight that one call makes up, and so how late one of its marks can be.
#define LONGEST_CATCH_UP 1.0

typedef struct {
    bool loose;
    double since;
    Ball ball;
    vec2s track_end;
} LooseBall;

typedef struct Player {
    bool on_foot;
    Waypoint place;
    vec2s last_step, wake_end; // where the body was at the latest of each kind of mark
    int64_t steps;
    double walked_at, balls_at; // the times of the latest walk and of the balls' state
    LooseBall balls[PLAYER_BALLS];
    Mark marks[PLAYER_MARKS]; // mark N is at N % PLAYER_MARKS
    uint64_t mark_count;
} Player;

// What a player moves through.
typedef struct {
    const Actors *actors;
    const Heightfield *ground;
    float grass_height; // metres
} Surroundings;

Player *player_create(void);
void player_destroy(Player *player);

// Call each frame on foot, after moving the camera. Keeps it on the terrain at eye height, and
// leaves prints along its way. In a scene with no ball, setting foot puts one down ahead.
void player_walk(Player *player, const Surroundings *around, Camera *camera, double time);
// Call on leaving the ground, so that no trail joins this place to the next.
void player_lift(Player *player);
// Sends the nearest ball in reach the way the camera looks. Returns whether there was one.
bool player_kick(Player *player, const Surroundings *around, const Camera *camera, double time);
// Call each frame, on foot or not.
void player_move_balls(Player *player, const Surroundings *around, double time);

// Where ball `index`, below PLAYER_BALLS, is now, kicked or not. False if there is no such ball.
// `player` may be NULL.
bool find_ball(const Surroundings *around, const Player *player, int index, double time,
               Ball *ball);
