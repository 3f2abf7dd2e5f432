// Moves the points of the repeating box through each visible cell. VARIANT 0 culls them, an
// invocation to a batch; VARIANT 1 writes those kept, an invocation to a point.
#include "common/append.glsl"
#include "common/hash.h"
#include "common/thinning.h"
#include "demo/lib/ground.glsl"
#include "demo/lib/weather.glsl"

layout(local_size_x = APPEND_GROUP_SIZE) in;
#include "common/dispatch.glsl"

layout(std430, binding = STORAGE_BATCHES) readonly buffer Batches {
    CellBatch batches[];
};
layout(std430, binding = STORAGE_OUTPUT) writeonly buffer Particles {
    Particle particles[];
};

const float LARGEST = 1.5; // of the average size
// Thinned particles are a fraction of a pixel wide. Those left grow, to keep some of the lost area.
const float GROWTH_A_METRE = 0.06;

struct Drop {
    vec3 offset; // from the eye
    float opacity, scale;
    uint flow;
};

vec3 unit_vector_from_bits(uint bits) {
    return vec3((uvec3(bits) >> uvec3(0u, 10u, 20u)) & 1023u) / 1024.0;
}

Drop drop_at(CellBatch batch, uint lane) {
    uint index = batch.first_point + lane, point = hash_bits(index + hash_bits(frame.view.seed));
    Drop drop;
    drop.flow = lane % uint(WEATHER_FLOWS);
    Flow flow = weather.flows[drop.flow];

    // A point that leaves the box comes back in at the other side, as its neighbour's copy.
    vec3 moved = unit_vector_from_bits(point) + flow.part_box;
    ivec3 cell = ivec3(batch.x, batch.y, batch.z);
    uvec3 home = uvec3(cell - ivec3(moved));
    uint own = hash_bits(point + hash_bits(cell_key(home.x, home.y, home.z) - flow.seed));
    vec4 rolls = unpackUnorm4x8(hash_bits(own));

    // Whole multiples of the phase, so that nothing jumps as it wraps.
    vec3 turns = fract(weather.flutter_phase * floor(vec3(9.0, 21.0, 12.0) * (1.0 + rolls.xyz)) + rolls.yzx);
    vec3 within = fract(moved) * WEATHER_BOX + WEATHER_JITTER * (2.0 * unit_vector_from_bits(own) - 1.0) +
                  weather.flutter * vec3(1.0, 0.2, 1.0) * sin(TAU * turns);
    drop.offset = vec3(cell) * WEATHER_BOX - frame.view.eye + within;

    vec3 place = drop.offset + frame.view.eye;
    float away = distance(place, frame.detail.eye), rank = (float(index) + 0.5) / weather.box_points;
    float kept = min(thinning_share(WEATHER_THINNING, away), 1.0);
    drop.scale = mix(2.0 - LARGEST, LARGEST, rolls.w) * (1.0 + GROWTH_A_METRE * away);
    float clearance = place.y - ground_height(place.xz) - weather.width * drop.scale;
    drop.opacity = saturate(4.0 - 4.0 * rank / kept) * saturate(3.0 - 3.0 * away / weather.distance) *
                   saturate(20.0 * clearance);
    return drop;
}

void cull(uint batch) {
    if (batch >= weather.batch_count) return;
    uint mask = 0u;
    for (uint lane = 0u; lane < BATCH_SIZE; lane++) {
        Drop drop = drop_at(batches[batch], lane);
        vec3 offset = drop.offset + (frame.view.eye - frame.detail.eye);
        float radius = length(weather.flows[drop.flow].streak) + weather.width * drop.scale +
                       2.0 * frame.view.pixel_angle * length(offset);
        if (drop.opacity > 0.0 && in_frustum(frame.detail.sides, offset, radius)) mask |= 1u << lane;
    }
    masks[batch] = uvec4(0u);
    masks[batch][WEATHER_LIST] = mask;
}

void build(uint item) {
    Survivor survivor = survivor_among(item, 0u, weather.batch_count);
    if (!survivor.found) return;
    Drop drop = drop_at(batches[survivor.batch], survivor.lane);
    uint looks = packUnorm4x8(vec4(drop.opacity, drop.scale / WEATHER_SCALE_RANGE, float(drop.flow) / 255.0, 0.0));
    particles[survivor.slot] = Particle(drop.offset.x, drop.offset.y, drop.offset.z, looks);
}

void main() {
    if (VARIANT == 0) cull(item_index());
    else build(item_index());
}
