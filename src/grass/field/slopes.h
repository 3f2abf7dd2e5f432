// The ground's normal and steepness as a texture. RG: the normal's X and Z. B: the slope, up to 90
// degrees. Its outer texels lie on the piece's edges and are worked out with the neighbours'
// heights, so two pieces agree along the edge that they share, and the light shows no seam.
#pragma once
#include "grass/field/piece.h"

// Its texels are unset.
Image slopes_create(Heap *heap, const Heightfield *ground);
// Metres along X and Z from a texel to the furthest height that it reads.
vec2s slopes_reach(const Piece *piece);
// Bakes the texels that read any height in an area of the piece's space, which may be beside it.
// Returns them.
Rect slopes_bake(const Piece *piece, const Pieces *neighbours, Area area, Jobs jobs);
