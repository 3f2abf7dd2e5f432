// Turns a point of a tile into a plant: where it stands, what kind it is and how tall. The cull and
// the build both start here.
#ifndef GRASS_SPROUT
#define GRASS_SPROUT
#include "common/append.glsl"
#include "grass/lib/clearance.glsl"
#include "grass/lib/detail.glsl"
#include "grass/lib/growth.glsl"

layout(std430, binding = STORAGE_BATCHES) readonly buffer Batches {
    Batch batches[];
};
layout(std430, binding = STORAGE_POINTS) readonly buffer Points {
    uint points[];
};

struct Sprout {
    vec3 root;
    vec3 ground_normal;
    vec3 offset; // see detail_offset()
    float away;
    uint seed;      // from tile and point, so a blade keeps its looks in whatever slot it lands
    vec4 shape_rolls, look_rolls; // random numbers from 0 to 1, made from that
    float rank;     // its place in the point tile, from 0 to 1
    float presence; // 0 if it is thinned out, or doesn't grow here
    float cover;
    Clump clump;
    vec4 patches;
    bool is_grass;
    PlantUniforms plant;
    float stature; // its height, as a multiple of its neighbours' average
    float height;  // metres, before it shrinks at the draw distance
};

// A blade of the grass, that stands nowhere as yet.
Sprout sprout_of_seed(uint seed) {
    Sprout sprout;
    sprout.seed = seed;
    sprout.shape_rolls = unpackUnorm4x8(hash_bits(seed + 1u));
    sprout.look_rolls = unpackUnorm4x8(hash_bits(seed + 2u));
    sprout.is_grass = true;
    sprout.plant = PlantUniforms(vec3(0.0), 0.0, vec3(0.0), 0.0, 1.0, 1.0, 0.0, HEAD_NONE, vec2(0.0), vec2(0.0));
    return sprout;
}

// The tile's first points are its tallest blades. In thick grass those are the ones that show, so
// thinning drops what was hidden anyway, and the field keeps its skyline.
float stature_of(float rank) {
    return 1.0 + frame.grass.height_variation * (1.0 - 2.0 * min(rank, 1.0));
}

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

// Reaches 1 where the smooth curve gives way to straight edges, or else those to one triangle.
float mesh_spent(Sprout sprout, bool fine) {
    float away = fine ? sprout.away : weighted_distance(sprout.offset);
    return (away + 1e-3) / (sprout.height * (fine ? frame.detail.fine_distance : frame.detail.far_distance) + 1e-6);
}

#endif
