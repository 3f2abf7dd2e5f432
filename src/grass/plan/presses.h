// The presses that have not yet recovered. The map of them covers only the ground round the camera,
// so they are kept, to be stamped again wherever it moves to.
#pragma once
#include "base/heap.h"

#include <sward/sward.h>

typedef struct {
    SwardPress press;
    double time;
    uint64_t serial; // counts up from 1
} KeptPress;

// Start from zeros.
typedef struct {
    KeptPress *list;
    size_t count, capacity;
    uint64_t last_serial;
    uint64_t edition; // changes when any are taken back, which no map can do
    SwardBody bodies[SWARD_MAX_BODIES];
    size_t body_count;
} Presses;

// Makes room by forgetting those made before `recovered`.
void presses_add(Heap *heap, Presses *presses, const SwardPress *press, double time,
                 double recovered);
// Takes back those made after `time`.
void presses_rewind(Presses *presses, double time);
