// Everything that moves, as one mesh for one frame.
#pragma once
#include "demo/actors/player.h"
#include "demo/props/mesh.h"
#include "demo/world/view.h"

// Refills `mesh`, with less detail for what is small in `view`. `player` may be NULL.
void actor_mesh_fill(Mesh *mesh, const Surroundings *around, const Player *player, const View *view,
                     double time);
