// Who holds the camera: the scene's tour, or the user, flying or on foot.
#pragma once
#include "demo/actors/player.h"
#include "demo/world/camera.h"

#include "demo/world/world.h"

typedef enum { PILOT_TOUR, PILOT_FLY, PILOT_WALK } PilotMode;

typedef struct {
    vec3s move;   // -1 to 1: right, up and forward
    vec2s turn;   // right and up, in heights of the picture
    float scroll; // notches faster
    bool hurry;
} Steering;

typedef struct {
    PilotMode mode;
    Camera camera;
    Camera frozen_at; // the camera when debug.freeze_cull was last off
    float speed;      // of flight, in metres a second
    float fov;        // camera.fov when last seen
    Player *player;   // NULL until the user first walks in this scene
} Pilot;

// Joins the tour of a new scene. Takes a zeroed pilot, or one in use.
void pilot_start(Pilot *pilot, const World *world, double time);
void pilot_destroy(Pilot *pilot);

// `step` is real seconds, which pass even when the scene's `time` is paused.
void pilot_update(Pilot *pilot, const World *world, const Steering *steering, float step,
                  double time);
void pilot_rejoin_tour(Pilot *pilot);
void pilot_toggle_walking(Pilot *pilot);
// Returns whether there was a ball to kick.
bool pilot_kick(Pilot *pilot, const World *world, double time);
