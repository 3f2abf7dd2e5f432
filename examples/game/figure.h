// The player and the mower, as rounded boxes.
#pragma once
#include "gl.h"
#include "player.h"

extern const char *const FIGURE_VERTEX; // gives `place`, `normal` and `albedo`

// `program` has FIGURE_VERTEX as its vertex stage.
void draw_figure(GLuint program, const SwardCamera &camera, const Player &player);
