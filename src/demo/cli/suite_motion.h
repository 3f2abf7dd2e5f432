// What the suite measures over several frames. The stage's wind must be still.
#pragma once
#include "demo/world/stage.h"

// Turns the camera by a tenth of a pixel twice: see quality_flicker().
bool measure_flicker(const Stage *stage, Shot shot, double *flicker, Error *error);
// Walks forward to the shot's camera in even steps: see quality_popping(). Detail is chosen from
// each step, but every picture is taken from the last, because blades that pass one another would
// swamp any pop. So the stage's cull.occlusion must be off.
bool measure_popping(const Stage *stage, Shot shot, double *popping, Error *error);
