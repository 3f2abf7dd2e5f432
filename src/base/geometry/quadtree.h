// A full quadtree of height bounds, stored level by level with no pointers. The grass has one with
// a tile for a leaf, and a terrain can have one with a patch of its cells.
#pragma once
#include "base/geometry/frustum.h"
#include "base/geometry/heightfield.h"
#include "base/heap.h"
#include "base/jobs.h"

enum { QUADTREE_MAX_LEVELS = 14 };

typedef struct {
    vec2s origin;                        // X and Z of the first leaf's corner
    vec2s leaf_size;                     // metres
    int side;                            // leaves
    int levels;                          // leaves are level 0, and the root is the last
    Range *heights[QUADTREE_MAX_LEVELS]; // row by row; low is above high where there is no node
} Quadtree;

typedef struct {
    int level, x, z;
} Node;

static const Range NO_NODE = {INFINITY, -INFINITY};

// Gives the bounds of the ground between two corners, or NO_NODE to have no leaf there. It may be
// called from several threads.
typedef Range LeafBounds(const void *context, vec2s from, vec2s to);

// Its nodes are unset until quadtree_measure(). With no memory it has no levels.
Quadtree quadtree_create(Heap *heap, vec2s origin, vec2s leaf_size, int side);
void quadtree_destroy(Heap *heap, Quadtree *tree);
// Finds the bounds of some leaves afresh, and of the nodes over them.
void quadtree_measure(Quadtree *tree, Rect leaves, LeafBounds *bounds, const void *context,
                      Jobs jobs);

static inline Node quadtree_root(const Quadtree *tree) {
    return (Node){tree->levels - 1, 0, 0};
}

// `which` is 0 to 3.
static inline Node node_child(Node node, int which) {
    return (Node){node.level - 1, node.x * 2 + (which & 1), node.z * 2 + (which >> 1)};
}

// Nodes along a side of a level.
static inline int quadtree_side(const Quadtree *tree, int level) {
    return ((tree->side - 1) >> level) + 1;
}

// A node's place within its level.
static inline size_t quadtree_index(const Quadtree *tree, Node node) {
    return (size_t)node.z * (size_t)quadtree_side(tree, node.level) + (size_t)node.x;
}

// False where there is no such node.
bool quadtree_box(const Quadtree *tree, Node node, Box *box);
// The leaves that a rectangle of X and Z touches, or the nearest.
Rect quadtree_leaves(const Quadtree *tree, vec2s from, vec2s to);
// The bounds of those leaves.
Range quadtree_range(const Quadtree *tree, vec2s from, vec2s to);

// A tree whose leaves bound squares of `cells` cells of a heightfield. Its side is a power of two.
Quadtree relief_create(Heap *heap, const Heightfield *ground, int cells, Jobs jobs);
// After the heights between two corners have changed.
void relief_update(Quadtree *relief, const Heightfield *ground, vec2s from, vec2s to, Jobs jobs);
