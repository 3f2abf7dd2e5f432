// Keeps the maps of shaders/grass/shared/press.h up to date. A steady frame stamps only the presses
// made since the last one. Where a map scrolls, or when time goes back, the presses are stamped
// again from the list, so a map never depends on the frames before.
#pragma once
#include "gpu/buffer.h"
#include "gpu/program.h"
#include "gpu/texture.h"
#include "grass/field/piece.h"
#include "grass/field/style.h"
#include "grass/plan/presses.h"
#include "grass/shared/press.h"

// Views of one frame that are far apart each get a map, up to this many.
enum { PRESS_MAPS = 4 };

// One map, and what it holds.
typedef struct {
    Texture texture;
    double centre[2];
    Rect squares[PRESS_LEVELS]; // texels from the world's origin
    double epoch;               // the time of tick 0
    float recovery;
    uint64_t edition, last_serial; // of the presses
    uint64_t frame;                // in which it was last used
} PressMap;

typedef struct {
    Program *stamp, *wipe;
    PressMap maps[PRESS_MAPS];
    const PressMap *current;
    Buffer block, stamps;
    size_t stamped; // for the last view
} PressPass;

typedef struct {
    const Presses *presses;
    const TrampleStyle *trample;
    const Pieces *pieces;
    float grass_height;
    const double *anchor;
    vec3s focus;       // in local space
    double time, step; // seconds: now, and since the last frame
    uint64_t frame;
} PressInputs;

PressPass press_create(Gpu *gpu);
// Frees the memory. It can be used again.
void press_destroy(Gpu *gpu, PressPass *pass);
void press_run(Gpu *gpu, PressPass *pass, const PressInputs *inputs);
// Binds what shaders/grass/lib/crush.glsl reads, which is blank if the pass has not been run.
void press_bind(Gpu *gpu, PressPass *pass);
size_t press_bytes(const PressPass *pass);
