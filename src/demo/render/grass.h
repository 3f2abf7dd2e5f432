// The demo as a host of the library: it hands over the world's ground, props and settings, lends
// its shadows, markings and terrain levels as hooks, and sets each frame's view.
#pragma once
#include "demo/actors/trail.h"
#include "demo/render/frame.h"
#include "demo/render/shaders.h"

typedef struct {
    Sward *sward;
    SwardGround *ground;
    Trail trail;
    bool trodden; // by actors or a player
} Grass;

// `desc` gives what the renderer wants of it. The rest is filled in.
bool grass_create(Grass *grass, SwardDesc desc, Error *error);
bool grass_update(Grass *grass, const World *world, Rebuild rebuilt, bool has_actors, Error *error);
bool grass_set_hooks(const Grass *grass, const DemoShaders *shaders, Error *error);
// Sets the time, and the frame's `wind` by it.
bool grass_begin_frame(Grass *grass, const World *world, Frame *frame, const Player *player,
                       Error *error);
bool grass_set_view(const Grass *grass, const Frame *frame, Error *error);

// The library's textures, for the demo's own shaders.
void grass_lend_textures(const Grass *grass);
