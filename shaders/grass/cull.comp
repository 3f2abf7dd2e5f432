// Decides which points become blades, and with which mesh. One invocation takes a batch of points
// and writes a bit for each. The CULL_COUNT variant only counts them: see src/grass/passes/cap.h.
#include "grass/lib/placement.glsl"
#if VARIANT == CULL_COUNT
#include "grass/lib/cap.glsl"
#endif

layout(local_size_x = APPEND_GROUP_SIZE) in;
#include "common/dispatch.glsl"

layout(binding = UNIT_HORIZON) uniform sampler2D horizon;

// See src/grass/plan/horizon.h.
bool behind_terrain(vec3 root, float height) {
    vec3 offset = root - frame.detail.horizon_eye;
    float away = length(offset.xz), nearest = away - frame.detail.plant_reach;
    if (frame.detail.ring_growth == 0.0 || nearest <= HORIZON_FIRST_RING) return false;
    int ring = min(int(log2(nearest / HORIZON_FIRST_RING) / frame.detail.ring_growth), HORIZON_RINGS - 1);
    int bearing = int((atan(offset.z, offset.x) / TAU + 1.0) * float(HORIZON_BEARINGS)) % HORIZON_BEARINGS;
    float rise = offset.y + height;
    return rise / (rise > 0.0 ? nearest : away + frame.detail.plant_reach) <
           texelFetch(horizon, ivec2(ring, bearing), 0).r;
}

bool is_visible(Sprout sprout) {
    float width = frame.grass.width * sprout.plant.width * (1.0 + WIDTH_VARIATION);
    float widened = min(frame.detail.widest_angle * sprout.away, STOUTEST * frame.grass.height);
    float girth = max(width, widened) + MOST_HEAD_GROWTH * sprout.plant.head_size;
    // Wherever it bends to, a blade stays within the dome of its own length over its root.
    float radius = TRIANGLE_LENGTH * sprout.height + girth;
    return in_frustum(frame.detail.sides, sprout.root, radius) && !behind_terrain(sprout.root, radius);
}

void main() {
    uint item = piece.first_batch + item_index();
    if (item >= piece.end_batch) return;
    Batch batch = batches[item];

    uvec4 mask = uvec4(0u);
    for (uint lane = 0u; lane < BATCH_SIZE; lane++) {
        Sprout sprout = sprout_at(batch, lane);
        uint bit = sprout.presence > 0.0 && is_visible(sprout) ? 1u << lane : 0u;
#if VARIANT == CULL_COUNT
        if (bit != 0u) atomicAdd(histogram[cap_bin(cap_distance_needed(sprout.rank, thinned_at(sprout.offset, sprout.ground_normal)))], 1u);
#endif
        bool fine = mesh_spent(sprout, true) < 1.0, far = !fine && mesh_spent(sprout, false) > 1.0;
        mask |= bit * uvec4(fine, !fine && !far, far, sprout.plant.head != HEAD_NONE);
    }
    if (VARIANT == CULL_MASKS) masks[item] = mask;
}
