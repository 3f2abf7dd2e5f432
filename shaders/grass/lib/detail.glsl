// Levels of detail: how many blades are kept at a place, and how they make up for the rest.
#ifndef GRASS_DETAIL
#define GRASS_DETAIL
#include "grass/lib/frame.glsl"
#include "grass/shared/tuft.h"

// The last blades kept are on their way out, and narrower: this share of them.
const float SHRINKING_SHARE = 0.3;

// The line of sight from the camera that chooses detail. It is the `offset` of all that follows.
vec3 detail_offset(vec3 place) {
    return line_of_sight(frame.detail.sight, place - frame.detail.sight.eye);
}

float weighted_distance(vec3 offset) {
    return sqrt(weighted_distance_squared(length(offset.xz), abs(offset.y), abs(offset.y)));
}

float share_kept(vec3 offset) {
    float away = weighted_distance(offset);
    return capped_share(thinning_share(frame.detail.thinning_distance, away), frame.detail.cap_distance, away);
}

// The least cap_distance that keeps a blade of this rank: share_kept(), solved for it.
float cap_distance_needed(float rank, vec3 offset) {
    float away = weighted_distance(offset);
    return (away + 1e-4) * sqrt(rank / min(thinning_share(frame.detail.thinning_distance, away), 1.0));
}

// A blade's rank is its place in the point tile, from 0 to 1. This is the share of its width left.
float presence(float rank, vec3 offset) {
    float share = share_kept(offset);
    return rank < 1.0 ? saturate((1.0 - rank / share) / SHRINKING_SHARE) : 0.0;
}

// presence() averaged over all ranks.
float mean_presence(vec3 offset) {
    float share = clamp(share_kept(offset), 1e-12, 2.0);
    float whole = min(share * (1.0 - SHRINKING_SHARE), 1.0), last = min(share, 1.0);
    return whole + (square(share - whole) - square(share - last)) / (2.0 * SHRINKING_SHARE * share);
}

// The share of their height that blades have left as they near the draw distance.
float height_left(float away) {
    return 1.0 - smoothstep(0.7, 1.0, away / frame.detail.draw_distance);
}

struct Detail {
    float kept;       // share of the blades
    float stature;    // their average height, as a multiple of that of all blades
    float widest;     // metres that widening may reach
    float widening;   // of an average blade
    float coverage;   // share of the true leaf area that is drawn; the ground paints the rest
    float contrast;   // share left of each blade's difference from the average colour
    float heads_kept; // share of the seed heads and flowers
};

const Detail NO_BLADES = Detail(0.0, 1.0, 0.0, 1.0, 0.0, 0.0, 0.0);

Detail detail_at(vec3 offset, float away) {
    Detail detail;
    float present = mean_presence(offset);
    detail.kept = max(present * frame.detail.density_scale, 1e-6);
    detail.stature = 1.0 + frame.grass.height_variation * (1.0 - present);
    float area = detail.kept * detail.stature;
    // Perspective magnifies the picture's edges by the inverse square of the cosine off axis.
    float magnified = square(dot(offset, frame.detail.forward)) / (away + 1e-4);
    detail.widest = min(frame.detail.widest_angle * magnified, STOUTEST * frame.grass.height) / TRIANGLE_WIDTH;
    detail.widening = max(min(1.0 / area, detail.widest / frame.grass.width), 1.0);
    detail.coverage = min(area * detail.widening, 1.0) * height_left(away);
    if (HAS_TUFTS)
        detail.coverage *= mix(TUFT_NEAR_SHARE, TUFT_FAR_SHARE,
                               smoothstep(0.7, 1.0, away / (frame.grass.height * frame.detail.far_distance)));
    detail.contrast = saturate(frame.detail.contrast_distance / (away + 1e-4)) * (0.4 + 0.6 * detail.coverage);
    detail.heads_kept = min(detail.kept / frame.detail.head_ranks, 1.0);
    return detail;
}

// The share of the heads' colour that they show themselves. Blades and ground take on the rest.
float heads_shown(Detail detail, float away) {
    return sqrt(detail.heads_kept) * height_left(away) * mix(1.0, detail.contrast, 0.38);
}

#endif
