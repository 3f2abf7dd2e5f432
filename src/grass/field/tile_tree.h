// The quadtree of a piece's grass: a leaf for each tile on which anything grows, with the bounds of
// its roots. Tiles are counted from the world's origin, so the same ground has the same blades
// however it is cut into pieces. A tile on an edge is in both trees, and each keeps its own roots.
#pragma once
#include "grass/field/piece.h"
#include "grass/field/style.h"

enum { MOST_TILES_A_SIDE = 2048 };

// Builds the tree and the clearance afresh. Sets `planted` unless the heap is exhausted.
void tile_tree_plant(Heap *heap, Piece *piece, const Style *style, float tile_size, Jobs jobs);
// After the heights, slopes or masks of an area have changed.
void tile_tree_update(Piece *piece, const GrassStyle *grass, Area area, Jobs jobs);
// What its clearance is made from.
Site tile_tree_site(const Piece *piece, const Style *style);
