// Levels of detail: how many blades are kept at a place, and how they make up for the rest.
#ifndef GRASS_DETAIL
#define GRASS_DETAIL
#include "grass/lib/fitted.glsl"
#include "grass/lib/frame.glsl"

// The last blades kept are on their way out, and narrower: this share of them.
const float SHRINKING_SHARE = 0.18;
const float FLAT_SINE = 0.15; // see thinned_at()

// The line of sight from the camera that chooses detail. It is the `offset` of all that follows.
vec3 detail_offset(vec3 place) {
    return line_of_sight(frame.detail.sight, place - frame.detail.sight.eye);
}

float weighted_distance(vec3 offset) {
    return sqrt(weighted_distance_squared(length(offset.xz), abs(offset.y), abs(offset.y)));
}

// The distance that thinning goes by. Where the ground is seen at a very flat slant, blades stand so
// many deep that a few of them hide it, so it counts as further off.
float thinned_at(vec3 offset, vec3 ground_normal) {
    float sine = -dot(offset, ground_normal) / (length(offset) + 1e-4);
    return weighted_distance(offset) * inversesqrt(clamp(sine / FLAT_SINE, 0.55, 1.0));
}

// In these four, `away` is from thinned_at().
float share_kept(float away) {
    return capped_share(thinning_share(frame.detail.thinning_distance, away), frame.detail.cap_distance, away);
}

// The least cap_distance that keeps a blade of this rank: share_kept(), solved for it.
float cap_distance_needed(float rank, float away) {
    return (away + 1e-4) * sqrt(rank / min(thinning_share(frame.detail.thinning_distance, away), 1.0));
}

// A blade's rank is its place in the point tile, from 0 to 1. This is the share of its width left.
float presence(float rank, float away) {
    float share = share_kept(away);
    return rank < 1.0 ? saturate((1.0 - rank / share) / SHRINKING_SHARE) : 0.0;
}

// presence() averaged over all ranks.
float mean_presence(float away) {
    float share = clamp(share_kept(away), 1e-12, 2.0);
    float whole = min(share * (1.0 - SHRINKING_SHARE), 1.0), last = min(share, 1.0);
    return whole + (square(share - whole) - square(share - last)) / (2.0 * SHRINKING_SHARE * share);
}

// The share of their height that blades have left as they near the draw distance.
float height_left(float away) {
    return 1.0 - smoothstep(0.7, 1.0, away / frame.detail.draw_distance);
}

struct Detail {
    float kept;       // share of the blades
    float tallest;    // from 0 with all the blades, to 1 with only the tallest
    float widest;     // metres that widening may reach
    float widening;   // of an average blade
    float coverage;   // share of the true leaf area that is drawn; the ground paints the rest
    float contrast;   // share left of each blade's difference from the average colour
    float heads_kept; // share of the seed heads and flowers
};

const Detail NO_BLADES = Detail(0.0, 1.0, 0.0, 1.0, 0.0, 0.0, 0.0);

Detail detail_at(vec3 offset, float away, vec3 ground_normal) {
    Detail detail;
    float present = mean_presence(thinned_at(offset, ground_normal));
    detail.kept = max(present * frame.detail.density_scale, 1e-6);
    detail.tallest = 1.0 - present;
    float area = detail.kept * (1.0 + frame.grass.height_variation * detail.tallest);
    // Perspective magnifies the picture's edges by the inverse square of the cosine off axis.
    float magnified = square(dot(offset, frame.detail.forward)) / (away + 1e-4);
    detail.widest = min(frame.detail.widest_angle * magnified, STOUTEST * frame.grass.height) / TRIANGLE_WIDTH;
    detail.widening = max(min(1.0 / area, detail.widest / frame.grass.width), 1.0);
    detail.coverage = min(area * detail.widening, 1.0) * height_left(away);
    // A pixel that averages n blades keeps 1/n of their variance, and a widened blade stands for several.
    detail.contrast = sqrt(saturate(frame.detail.contrast_distance / (away + 1e-4))) * pow(detail.widening, -FIT_WIDENED);
    detail.heads_kept = min(detail.kept / frame.detail.head_ranks, 1.0) * height_left(away);
    return detail;
}

// How many times its area a head is drawn with, to keep the field's grain as heads thin out. An ear
// widens as a blade does. A flower grows both ways, and would be a blob if it made up as much.
float head_gain(Detail detail, PlantUniforms plant) {
    bool ear = plant.head == HEAD_SEED;
    float room = detail.widest / (plant.speck_size.x + 1e-6);
    float gain = min(pow(detail.heads_kept + 1e-6, -(ear ? FIT_EAR_GAIN : FIT_FLOWER_GAIN)), ear ? room : room * room);
    return clamp(gain, 1.0, ear ? MOST_EAR_WIDENING : square(MOST_HEAD_GROWTH));
}

// From 0 to 1 as a mesh turns into the next coarser one. `spent` reaches 1 where they swap.
float morph_at(float spent) {
    return smoothstep(0.7, 1.0, spent);
}
#endif

