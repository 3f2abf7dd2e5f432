// Whether a program describes the surface, with its motion, as well as its colour.
#ifndef GRASS_MOTION
#define GRASS_MOTION
#include "grass/shared/bindings.h"

#define WITH_MOTION (MODE == MODE_GBUFFER || (HAS_OUTPUT_HOOK && MODE < MODE_DEPTH))
#endif
