// One plant, before it is sized, posed and coloured. placement.glsl makes those of the field.
#ifndef GRASS_SPROUT
#define GRASS_SPROUT
#include "grass/lib/detail.glsl"
#include "grass/lib/growth.glsl"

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

// Reaches 1 where the smooth curve gives way to straight edges, or else those to one triangle.
float mesh_spent(Sprout sprout, bool fine) {
    float away = fine ? sprout.away : weighted_distance(sprout.offset);
    return (away + 1e-3) / (sprout.height * (fine ? frame.detail.fine_distance : frame.detail.far_distance) + 1e-6);
}

#endif
