// An octree over the scene's volume, with a box of rain or snow for a leaf. Every node is there
// unless it is underground, so none is stored: a node's box follows from its level and place.
#pragma once
#include "base/geometry/quadtree.h"
#include "demo/world/view.h"

typedef struct {
    float cell_size;        // metres along a leaf's side
    int levels;             // leaves are level 0, and the root is centred on the origin
    const Quadtree *ground; // the terrain's height bounds
} Octree;

typedef struct {
    int x, y, z;    // in cells from the origin
    float distance; // from the eye to the cell, once that is grown by the margin
} Cell;

// Start from zeros, and keep it from frame to frame.
typedef struct {
    Cell *cells;
    size_t count, capacity;
} CellList;

// Holds the terrain and some kilometres of air on every side of it.
Octree octree_over(const Quadtree *ground, float cell_size);
// Finds the cells within `distance` whose contents can be in view and above ground, if those stray
// from their cell by up to `margin` metres.
void cells_gather(CellList *list, const Octree *tree, const View *view, float margin,
                  float distance);
void cell_list_destroy(CellList *list);
