// Binding numbers, and what a program is compiled for.
#ifndef GRASS_SHARED_BINDINGS_H
#define GRASS_SHARED_BINDINGS_H

// Uniform blocks and texture units are from the ranges that <sward/sward.h> claims.
#define BLOCK_FRAME 32
#define BLOCK_GROUND 33
#define BLOCK_PRESS 34

#define UNIT_HEIGHTS 32
#define UNIT_SLOPES 33
#define UNIT_DENSITY_MAP 34 // these four go in the order of SwardMaskKind
#define UNIT_HEIGHT_MAP 35
#define UNIT_COLOUR_MAP 36
#define UNIT_LEAN_MAP 37
#define UNIT_CLUMPS 38
#define UNIT_NOISE 39
#define UNIT_GUSTS 40
#define UNIT_SURVEY 41
#define UNIT_PRESS 42
#define UNIT_HORIZON 43 // for the cull
#define UNIT_RECORDS 43 // for the draws
#define UNIT_TUFT_COLOUR 44
#define UNIT_TUFT_NORMALS 45
#define UNIT_FINE_NOISE 46

// Storage blocks, after those of common/append.h. OpenGL 4.3 guarantees eight.
#define STORAGE_POINTS 5
#define STORAGE_CLEARANCE 6

// Uniform locations, clear of any that a hook is likely to name.
#define UNIFORM_WINDOW 1000
#define UNIFORM_MOST_BLADES 1001
#define UNIFORM_PIXEL_SHARE 1002

// The MODE of a program is the SwardOutput that it is for, or else the survey.
#define MODE_DISPLAY 0
#define MODE_LINEAR 1
#define MODE_GBUFFER 2
#define MODE_DEPTH 3
#define MODE_SURVEY 4
#define MODES 5
#endif
