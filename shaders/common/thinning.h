// How points thin out with distance, be they blades or raindrops.
#ifndef COMMON_THINNING_H
#define COMMON_THINNING_H
#include "common/types.h"

// The share of the points kept at a distance, over 1 where there are none to drop. The inverse
// square keeps them a constant number of pixels apart.
SHARED_FUNCTION float thinning_share(float thinning_distance, float away) {
    const float ratio = thinning_distance / (away + 1e-4f);
    return ratio * ratio;
}
#endif
