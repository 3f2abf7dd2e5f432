// A full quadtree of height bounds, stored level by level with no pointers. The grass has one with
// a tile for a leaf, and the terrain one with a chunk.
#pragma once
#include "base/frustum.h"
#include "base/heightfield.h"

enum { QUADTREE_MAX_LEVELS = 13 };

typedef struct {
    vec2s origin;                        // X and Z of the first leaf's corner
    vec2s leaf_size;                     // metres
    int levels;                          // leaves are level 0, and the root is the last
    Range *heights[QUADTREE_MAX_LEVELS]; // row by row; low is above high where there is no node
} Quadtree;

typedef struct {
    int level, x, z;
} Node;

static const Range NO_NODE = {INFINITY, -INFINITY};

// Gives the bounds of the ground between two corners, or NO_NODE to have no leaf there. It is
// called from several threads.
typedef Range LeafBounds(const void *context, vec2s from, vec2s to);

// `side` is a power of two, in leaves.
Quadtree quadtree_create(vec2s origin, vec2s leaf_size, int side, LeafBounds *bounds,
                         const void *context);
void quadtree_destroy(Quadtree *tree);

static inline Node quadtree_root(const Quadtree *tree) {
    return (Node){tree->levels - 1, 0, 0};
}

// `which` is 0 to 3.
static inline Node node_child(Node node, int which) {
    return (Node){node.level - 1, node.x * 2 + (which & 1), node.z * 2 + (which >> 1)};
}

// Nodes along a side of a level.
static inline int quadtree_side(const Quadtree *tree, int level) {
    return 1 << (tree->levels - 1 - level);
}

// A node's place within its level.
static inline size_t quadtree_index(const Quadtree *tree, Node node) {
    return (size_t)node.z * (size_t)quadtree_side(tree, node.level) + (size_t)node.x;
}

// False where there is no such node.
bool quadtree_box(const Quadtree *tree, Node node, Box *box);
// The bounds of all the leaves that a rectangle of X and Z touches, or of the nearest.
Range quadtree_range(const Quadtree *tree, vec2s from, vec2s to);
