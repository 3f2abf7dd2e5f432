// The histogram behind grass.max_blades: see src/grass/passes/cap.h.
#ifndef GRASS_CAP
#define GRASS_CAP
#include "common/append.h"
#include "grass/lib/frame.glsl"

// Bin by bin, the blades whose least cap_distance is in it; then the two results.
layout(std430, binding = STORAGE_OUTPUT) buffer Histogram {
    uint histogram[];
};

// The bins run from a millimetre to 4 km, each 0.4% further than the last.
const float NEAREST_OCTAVE = -10.0, BINS_AN_OCTAVE = float(CAP_BINS) / 22.0;

int cap_bin(float metres) {
    return int(clamp((log2(metres) - NEAREST_OCTAVE) * BINS_AN_OCTAVE, 0.0, float(CAP_BINS - 1)));
}

// Just short of the bin, so that rounding lets none of its blades in.
float distance_before_bin(int bin) {
    return exp2((float(bin) - 0.02) / BINS_AN_OCTAVE + NEAREST_OCTAVE);
}

#endif
