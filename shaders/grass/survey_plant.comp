// Grows the survey's samples in still air, all at about one spot: see src/grass/passes/survey.h.
#include "common/append.h"
#include "grass/lib/blade_pose.glsl"
#include "grass/lib/blade_record.glsl"
#include "grass/lib/blade_size.glsl"
#include "grass/shared/survey.h"

layout(local_size_x = APPEND_GROUP_SIZE) in;
#include "common/dispatch.glsl"

layout(std430, binding = STORAGE_OUTPUT) writeonly buffer Blades {
    BladeRecord records[];
};

// One of the other plants, or -1 for the grass. The golden ratio spreads each evenly over the samples.
int plant_by_share(int number) {
    float roll = fract(0.5 + 0.618034 * float(number));
    for (int i = 0; HAS_PLANTS && i < MAX_PLANTS; i++)
        if ((roll -= frame.plants[i].share) < 0.0) return i;
    return -1;
}

void main() {
    int slot = int(item_index()), kind = slot / SURVEY_SAMPLES, number = slot % SURVEY_SAMPLES;
    if (kind >= SURVEY_KINDS) return;
    bool is_head = kind >= SURVEY_HEADS;
    int plant = is_head ? kind - SURVEY_HEADS : kind < SURVEY_TALLER ? kind - SURVEY_STEMS : plant_by_share(number);

    // Each kind has the same rolls, so that chance adds nothing to the differences between them.
    Sprout sprout = sprout_of_seed(hash_bits(uint(number) + hash_bits(frame.grass.seed)));
    vec2 spot = unpackUnorm2x16(sprout.seed);
    sprout.clump = clump_of_blade(spot * frame.grass.clump_size * float(CLUMP_CELLS));
    if (plant >= 0) sprout.plant = frame.plants[plant];
    sprout.root = vec3(spot.x, 0.0, spot.y) * (4.0 * frame.view.sight.pixel_angle);
    sprout.presence = 1.0;
    float kept = kind == SURVEY_TALLEST ? 0.0 : kind == SURVEY_TALLER ? 0.5 : 1.0;
    sprout.stature = stature_of(kept * (float(number) + 0.5) / float(SURVEY_SAMPLES));
    sprout.height = frame.grass.height * sprout.stature * sprout.plant.height;

    Pose pose = pose_blade(sprout, sprout.height, frame.wind, NOW);
    // Taller blades are narrowed to the same leaf area.
    float width = is_head ? head_size(sprout) : stem_width(sprout) / stature_of(0.5 * kept);
    // The albedo carries the kind to the pixels.
    records[slot] = pack_blade(Blade(sprout.root, sprout.height, width, pose.bend,
                                     pose.facing, vec2(0.0), vec3(float(kind) / 255.0), 0.0, vec2(0.0), 0.0,
                                     vec2(0.0, sprout.stature), pose.curve, float(kind == SURVEY_COARSE), 1.0,
                                     sprout.plant.head, 0.5));
}
