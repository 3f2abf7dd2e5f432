// Writes a record for each blade that the cull kept on one piece of ground. Everything that is the
// same along a blade is worked out here once, instead of at every vertex.
#include "grass/lib/blade_colour.glsl"
#include "grass/lib/blade_pose.glsl"
#include "grass/lib/blade_size.glsl"
#include "grass/lib/motion.glsl"
#include "grass/lib/placement.glsl"

layout(local_size_x = APPEND_GROUP_SIZE) in;
#include "common/dispatch.glsl"

// The first slot and the number of slots in the part of the buffer that is bound.
layout(location = UNIFORM_WINDOW) uniform uvec2 window;

layout(std430, binding = STORAGE_OUTPUT) writeonly buffer Blades {
#if WITH_MOTION
    MovingRecord records[];
#else
    BladeRecord records[];
#endif
};

void main() {
    // 1. Which point of which tile survived into this slot?
    Survivor survivor = survivor_among(item_index(), piece.first_batch, piece.end_batch);
    uint place_in_window = survivor.slot - window.x;
    if (!survivor.found || place_in_window >= window.y) return;

    // 2. Grow it again as the cull did, which is cheaper than having stored every candidate.
    Sprout sprout = sprout_at(batches[survivor.batch], survivor.lane);
    Detail detail = detail_at(sprout.offset, sprout.away, sprout.ground_normal);

    // 3. Its size, its pose under wind and feet, and its colour and light.
    Size size = size_blade(sprout, detail, survivor.list);
    Pose pose = pose_blade(sprout, size.height, frame.wind, NOW);
    Colour colour = MODE == MODE_DEPTH ? NO_COLOUR : colour_blade(sprout, detail, size, pose, survivor.list);

    // 4. Pack it for the draw.
    BladeRecord record = pack_blade(Blade(sprout.root, size.height, size.drawn_width, pose.bend, pose.facing,
                                          sprout.ground_normal.xz, colour.albedo, colour.gloss, colour.sun, colour.sky,
                                          colour.openness, pose.curve, size.morph, detail.contrast, sprout.plant.head,
                                          unit_from_bits(hash_bits(sprout.seed + 3u))));
#if WITH_MOTION
    Pose before = pose_blade(sprout, size.height, frame.previous_wind, LAST_FRAME);
    records[place_in_window] = MovingRecord(record, floatBitsToUint(before.bend.x - pose.bend.x),
                                            floatBitsToUint(before.bend.y - pose.bend.y),
                                            floatBitsToUint(before.curve - pose.curve));
#else
    records[place_in_window] = record;
#endif
}
