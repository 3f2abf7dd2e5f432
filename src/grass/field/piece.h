// One piece of ground on the CPU: the host's heights and masks, and all that is worked out from
// them. Its own space is the world less its centre.
#pragma once
#include "grass/field/clearance.h"
#include "grass/field/mask.h"

#include <sward/sward.h>

enum { RELIEF_CELLS = 16, SLOPE_CHANNEL = 2 };

typedef struct {
    double centre[3], size[2];
    Heightfield ground;
    Quadtree relief; // bounds squares of RELIEF_CELLS cells, for the horizon
    Image slopes;    // see slopes.h
    Mask masks[SWARD_MASK_COUNT];
    Solids solids;

    // These depend on the settings too: see tile_tree.h.
    bool planted;
    Quadtree tiles;
    int first_tile[2]; // X and Z of the first leaf, in tiles from the world's origin
    Clearance clearance;
} Piece;

typedef struct {
    Piece **list;
    size_t count, capacity;
} Pieces;

// Two corners, as X and Z.
typedef struct {
    vec2s from, to;
} Area;

// Bytes a texel, by SwardMaskKind.
static const int MASK_CHANNELS[SWARD_MASK_COUNT] = {1, 1, 4, 2};

// `desc` has been checked. Destroy the piece even if the heap is exhausted. Its slopes are unset.
void piece_create(Heap *heap, Piece *piece, const SwardGroundDesc *desc, Jobs jobs);
void piece_destroy(Heap *heap, Piece *piece);
// With no memory the old mask stays.
void piece_set_mask(Heap *heap, Piece *piece, SwardMaskKind kind, const SwardMask *mask, Jobs jobs);

// These two return the area whose grass may have changed. `stride` is in samples or texels.
Area piece_write_heights(Piece *piece, Rect part, const float *heights, int stride, Jobs jobs);
Area piece_write_mask(Piece *piece, SwardMaskKind kind, Rect part, const uint8_t *texels,
                      int stride, Jobs jobs);

// Metres along X and Z over which grass may grow.
vec2s piece_extent(const Piece *piece);
// The piece with this point of the world on it, or NULL.
const Piece *piece_under(const Pieces *pieces, double x, double z);
// In the world. Beside the piece it is that of the nearest edge.
double piece_height(const Piece *piece, double x, double z);

static inline Area area_grown(Area area, vec2s by) {
    return (Area){glms_vec2_sub(area.from, by), glms_vec2_add(area.to, by)};
}
