// What the CPU and the grass shaders must agree on.
#ifndef GRASS_SHARED_GRASS_H
#define GRASS_SHARED_GRASS_H
#include "common/noise.h"
#include "common/thinning.h"

// The lists that the cull fills, drawn in this order.
#define LIST_FINE 0
#define LIST_BLADE 1
#define LIST_FAR 2
#define LIST_HEAD 3 // seed heads and flowers: a second record beside the stem's

// Variants of cull.comp
#define CULL_MASKS 0
#define CULL_COUNT 1

// The words of the cap's histogram: see grass/lib/cap.glsl.
#define CAP_GROUP_SIZE 64
#define CAP_BINS 4096
#define CAP_DISTANCE CAP_BINS
#define CAP_THINNED (CAP_BINS + 1)
#define CAP_WORDS (CAP_BINS + 2)

// A texel of clearance: see src/grass/field/clearance.h.
#define CLEARANCE_STEP 0.02f // metres
#define CLEARANCE_OPEN 255u

// A run of BATCH_SIZE points of one tile.
SHARED_STRUCT(Batch) {
    Uint tile; // signed X and Z, in tiles from the anchor: 16 bits each
    Uint first_point;
    Uint clearance_page;
};

// One blade, as the build writes it and the draws read it: see grass/lib/blade_record.glsl.
SHARED_STRUCT(BladeRecord) {
    float x, y, z; // the root, in local space
    Uint size;     // halves: height and width
    Uint bend, facing;
    Uint colour, light, form;
};
SHARED_SIZE(BladeRecord, 36)

// For motion vectors: what to add to its pose to get last frame's, as the bits of floats.
SHARED_STRUCT(MovingRecord) {
    BladeRecord blade;
    Uint bend_x, bend_z, curve;
};

// The draws read a record three words at a time.
#define RECORD_PARTS 3
#define MOVING_RECORD_PARTS 4

#define WIDTH_VARIATION 0.25f  // either way
#define STOUTEST 0.4f          // widening stops at this share of the grass's height
#define MOST_HEAD_GROWTH 2.0f  // times its true size, in the distance
#define MOST_EAR_WIDENING 8.0f // which keeps an ear within the same bounds
#define THICKEST_DRIFT 4.0f    // times the share that a plant has on average
#define MOST_PULL 0.04f        // of a tile's side: how far a clump can draw a root out of its tile
#define TRIANGLE_WIDTH 1.41f   // of the one-triangle blade's base, for the area of the full blade
#define TRIANGLE_LENGTH 1.06f  // of the same, because its tip is so much thinner
#define THATCH_PER_LEAF_AREA 5.0f // the share of the soil that dead leaves hide

// Seen from above, blades don't hide each other, so each matters more, and a picture holds few
// enough to afford them. So for detail a place counts as nearer than it is: some of the height
// between it and the eye comes off the way across, and only some counts as the way down. A box has
// a range of heights, and gets the least distance of any point in it.
SHARED_FUNCTION float weighted_distance_squared(float across, float least_height,
                                                float greatest_height) {
    const float beyond = across - 0.25f * greatest_height, down = 0.3f * least_height;
    return (beyond > 0.0f ? beyond * beyond : 0.0f) + down * down;
}

// The same under a cap on blades. Nearer than `cap_distance` nothing changes, and beyond it the
// field thins by the inverse square once more, so the far field gives way first.
SHARED_FUNCTION float capped_share(float share, float cap_distance, float away) {
    const float most = (share < 1.0f ? share : 1.0f) * thinning_share(cap_distance, away);
    return most < share ? most : share;
}

// The noise textures: see src/grass/field/noise_maps.h.
#define CLUMP_TURN 0.8f, 0.6f, -0.6f, 0.8f // a 2x2 matrix, so that the repeat lines up with nothing
#define CLUMP_TEXELS 512
#define CLUMP_CELLS 64
#define FINE_TEXELS 512
#define STRAW_TEXELS 3.0f        // across a straw of the thatch
#define THATCH_MEANS 0.2f, 0.26f // of its straw and its green leaves
#define STREAK_SCALE 6.4f        // brings the filtered streaks' standard deviation to 1
#define SPECK_SPACING 4          // texels
#define GUST_FRONTS 16.0f
#define GUST_DEVIATION 0.15f
#define SIGNED_ZERO (128.0f / 255.0f) // where a byte of a map holds a signed value

// The horizon: see src/grass/plan/horizon.h.
#define HORIZON_BEARINGS 512
#define HORIZON_RINGS 24
#define HORIZON_FIRST_RING 3.0f // metres

// Metres between the anchors that places are measured from. Every size of tile divides it, and
// within half of it a float is good to 0.03 mm.
#define ANCHOR_STEP 1024.0f
#endif
