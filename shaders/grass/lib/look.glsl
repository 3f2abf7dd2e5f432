// What the field shows along a line of sight, for a blade and for the ground alike.
#ifndef GRASS_LOOK
#define GRASS_LOOK
#include "grass/lib/detail.glsl"
#include "grass/lib/grass_shadow.glsl"
#include "grass/lib/shadow.glsl"
#include "grass/lib/wind.glsl"

// From a place to where its line of sight is `rise` metres higher.
vec3 up_the_line(vec3 to_eye, vec3 ground_normal, float rise) {
    return to_eye * (FIT_REACH * rise / max(dot(to_eye, ground_normal), 0.1));
}

// The mean bend of the blades, with the wind's mask.
Breeze breeze_over(vec2 xz, float away) {
    Breeze breeze = breeze_at(xz, away);
    breeze.bend += laid_lean_at(xz);
    return breeze;
}

struct Look {
    vec3 albedo; // of the grass, without the other plants
    Clump clump;
    vec3 chances; // of the other plants
    float dryness;
    float relief; // openness: more on a clump's crown, and less on the side that faces the eye
    float sun;    // the share that taller grass lets by
};

// With every blade drawn, a line of sight would stop high in the grass. Where thinning lets it reach
// `missed` metres lower, what it meets must take the look of the blades that it slipped past, which
// stand nearer the eye. Otherwise patches and shadows would slide as detail changes.
Look look_at(vec3 place, vec3 to_eye, vec3 ground_normal, vec2 bend, float missed) {
    vec3 back = up_the_line(to_eye, ground_normal, missed);
    place += back;
    place.xz -= bend * (FIT_LEAN * missed);

    Look look;
    // Blades of many heights smear the clumps along the line of sight.
    float sharp = 1.0 / (1.0 + FIT_SMEAR * length(back) / frame.grass.clump_size);
    Clump clump = clump_on_ground(place.xz);
    float in_front = clump_on_ground(place.xz + to_eye.xz * (0.4 * frame.grass.clump_size)).noise;
    float uneven = min(frame.grass.clump_height, 0.6); // past this the low clumps are hidden whole
    look.relief = FIT_LEVEL + sharp * uneven * (FIT_CLUMP_FRONT * (in_front - clump.noise) + FIT_CLUMP_CROWN * (clump.noise - 0.5));
    look.clump = faded(clump, sharp);

    vec4 patches = patches_at(place.xz);
    look.chances = plant_chances(patches);
    look.dryness = patches.x;
    look.albedo = grass_albedo(place.xz, look.clump, patches);
    float top = clump_height(look.clump) * height_at(place.xz, cover_at(place));
    SunRay ray = sun_ray(place, top, ground_normal, bend);
    ray.start.xz += ray.sway * top;
    look.sun = mix(1.0, sun_on_canopy(ray), mix(FIT_CLUMP_SHADE, 1.0, sharp * sharp));
    return look;
}

// The albedo of all the stems and blades that show.
vec3 stems_albedo(Look look, Line line) {
    if (!HAS_PLANTS) return look.albedo;
    vec4 weights = surveyed(line, TABLE_STEMS) * vec4(look.chances, max(1.0 - dot(look.chances, vec3(1.0)), 0.0)) + vec4(0.0, 0.0, 0.0, 1e-6);
    mat4x3 albedos = mat4x3(frame.plants[0].albedo, frame.plants[1].albedo, frame.plants[2].albedo, look.albedo);
    return albedos * weights / dot(weights, vec4(1.0));
}

// Each head is dulled by the square of a roll, which averages this. Ears differ more than flowers.
const float MEAN_DULLING = 1.0 / 3.0;

vec3 head_albedo(PlantUniforms plant, float dulling) {
    return plant.head_albedo * (1.02 - (plant.head == HEAD_SEED ? 0.3 : 0.12) * dulling);
}

// The seed heads and flowers that would show, but are not drawn.
struct Heads {
    vec3 albedo;
    float share; // of what shows
    vec2 size;   // metres across and up
};

// `scale` is mapped_size(): a head shrinks both ways, and a blade only in length.
Heads heads_left_out(Look look, Line line, Detail detail, float scale) {
    vec3 every = surveyed(line, TABLE_HEADS).xyz * look.chances * scale, drawn;
    for (int i = 0; i < MAX_PLANTS; i++)
        drawn[i] = every[i] * saturate(detail.heads_kept * head_gain(detail, frame.plants[i]));
    // Those that are drawn hide some of the rest.
    vec3 weights = max(every - drawn, 0.0) / (1.0 + dot(drawn, vec3(1.0))) + 1e-9;
    float total = dot(weights, vec3(1.0));
    mat3 albedos = mat3(head_albedo(frame.plants[0], MEAN_DULLING), head_albedo(frame.plants[1], MEAN_DULLING), head_albedo(frame.plants[2], MEAN_DULLING));
    mat3x2 sizes = mat3x2(frame.plants[0].speck_size, frame.plants[1].speck_size, frame.plants[2].speck_size);
    return Heads(albedos * weights * (FIT_HEADS / total), total / (1.0 + total), sizes * weights / total);
}

// The standard deviation of their share from one pixel to the next, where a pixel spans `pixel` metres.
float heads_deviation(Heads heads, float pixel) {
    vec2 filled = min(heads.size / pixel, 1.0);
    return sqrt(filled.x * filled.y * heads.share * (1.0 - heads.share));
}

// A colour and how open it lies. Their product is what shows, so that is what blends.
struct Shown {
    vec3 albedo;
    float openness;
};

Shown blend(Shown a, Shown b, float share) {
    float openness = mix(a.openness, b.openness, share);
    return Shown(mix(a.albedo, b.albedo, saturate(share * b.openness / max(openness, 1e-4))), openness);
}
#endif
