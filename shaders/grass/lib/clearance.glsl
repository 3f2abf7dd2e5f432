// The room that solid things leave for grass: see src/grass/field/clearance.h.
#ifndef GRASS_CLEARANCE
#define GRASS_CLEARANCE
#include "grass/lib/ground.glsl"

layout(std430, binding = STORAGE_CLEARANCE) readonly buffer Clearance {
    uint clearance_words[]; // four texels each
};

// Metres from the ground up to the nearest solid: 0 inside one. `in_tile` is from 0 to 1 over the tile.
float clearance_at(uint page, vec2 in_tile) {
    const float OPEN_SKY = 1e9;
    if (!HAS_CLEARANCE || page == 0u) return OPEN_SKY;
    int side = piece.clearance_side;
    ivec2 texel = clamp(ivec2((in_tile + MOST_PULL) / (1.0 + 2.0 * MOST_PULL) * float(side)), 0, side - 1);
    int at = (int(page - 1u) * side + texel.y) * side + texel.x;
    uint level = bitfieldExtract(clearance_words[at >> 2], 8 * (at & 3), 8);
    return level == CLEARANCE_OPEN ? OPEN_SKY : float(level) * CLEARANCE_STEP;
}

#endif
