// Turns a point of a tile into a plant: where it stands, what kind it is and how tall. The cull and
// the build both start here.
#ifndef GRASS_PLACEMENT
#define GRASS_PLACEMENT
#include "common/append.glsl"
#include "grass/lib/clearance.glsl"
#include "grass/lib/sprout.glsl"

layout(std430, binding = STORAGE_BATCHES) readonly buffer Batches {
    Batch batches[];
};
layout(std430, binding = STORAGE_POINTS) readonly buffer Points {
    uint points[];
};

void choose_plant(inout Sprout sprout, float roll, float rank) {
    if (!HAS_PLANTS) return;
    vec3 chances = plant_chances(sprout.patches);
    for (int i = 0; i < MAX_PLANTS; i++) {
        // Plants with heads are packed into the early points, so that they outlast the grass around them.
        if (frame.plants[i].head != HEAD_NONE)
            chances[i] *= rank < frame.detail.head_ranks ? 1.0 / frame.detail.head_ranks : 0.0;
        if (roll >= 0.0 && roll < chances[i]) {
            sprout.is_grass = false;
            sprout.plant = frame.plants[i];
        }
        roll -= chances[i];
    }
}

// On the ground as the host draws it.
vec3 root_at(vec2 xz) {
    vec3 root = vec3(xz.x, ground_height(xz), xz.y);
#if HAS_ROOT_HOOK
    root.y = sward_root(host_space(root)) + frame.view.host_origin.y;
#endif
    return root;
}

Sprout sprout_at(Batch batch, uint lane) {
    // A tile's pattern goes by its place in the world, so it is the same on any piece of ground.
    ivec2 from_anchor = ivec2(int(batch.tile << 16) >> 16, int(batch.tile) >> 16);
    uvec2 in_world = uvec2(from_anchor + ivec2(frame.grass.anchor_tile_x, frame.grass.anchor_tile_z));
    uint tile_seed = hash_bits((in_world.x & 0xffffu | in_world.y << 16) + hash_bits(frame.grass.seed));
    uint index = batch.first_point + lane, point = points[index] ^ tile_seed;
    vec2 tile = vec2(from_anchor);
    vec2 xz = (tile + vec2(ivec2(point & 0xffffu, point >> 16)) / 65536.0) * frame.grass.tile_size;

    Sprout sprout = sprout_of_seed(hash_bits(tile_seed + index));
    sprout.clump = clump_of_blade(xz);
    vec2 most_pull = vec2(MOST_PULL * frame.grass.tile_size);
    xz += clamp(sprout.clump.to_centre * frame.grass.clump_size * frame.grass.clump_pull, -most_pull, most_pull);
    sprout.root = root_at(xz);
    sprout.ground_normal = slope_at(xz).normal;
    sprout.offset = detail_offset(sprout.root);
    sprout.away = length(sprout.offset);
    sprout.cover = ragged_cover(sprout.root, sprout.clump);
    sprout.patches = patches_at(xz);

    vec2 rolls = unpackUnorm2x16(sprout.seed);
    float rank = (float(int(index)) + 0.5) / (frame.grass.tile_points * frame.detail.density_scale);
    sprout.rank = rank;
    choose_plant(sprout, unit_from_bits(hash_bits(sprout.seed)), rank);
    sprout.stature = stature_of(sprout.plant.head != HEAD_NONE ? rank / frame.detail.head_ranks : rank);
    sprout.height = frame.grass.height * sprout.stature * sprout.plant.height *
                    clump_height(sprout.clump) * height_at(xz, sprout.cover);
    float room = clearance_at(batch.clearance_page, xz / frame.grass.tile_size - tile) - sprout.plant.head_size;
    sprout.height = min(sprout.height, room / TRIANGLE_LENGTH);

    bool on_piece = all(greaterThanEqual(xz, piece.low)) && all(lessThan(xz, piece.high));
    bool grows = on_piece && rolls.y * 0.99999 < sprout.cover * clump_density(sprout.clump) && sprout.height > 0.0;
    sprout.presence = grows && sprout.away < frame.detail.draw_distance ? presence(rank, thinned_at(sprout.offset, sprout.ground_normal)) : 0.0;
    return sprout;
}
#endif
