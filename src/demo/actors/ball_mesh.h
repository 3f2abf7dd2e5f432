// A football's twelve dark pentagons and twenty pale hexagons.
#pragma once
#include "demo/actors/ball.h"
#include "demo/props/mesh.h"

// `pixels` is how many a metre spans where the ball is, and sets the detail.
void mesh_ball(Mesh *mesh, const Ball *ball, float pixels);
