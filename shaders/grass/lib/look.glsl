// The colour and light that the field shows at a place, for a blade and for the ground alike.
#ifndef GRASS_LOOK
#define GRASS_LOOK
#include "grass/lib/canopy.glsl"
#include "grass/lib/growth.glsl"
#include "grass/lib/shadow.glsl"
#include "grass/lib/wind.glsl"

struct Look {
    vec3 albedo;
    float wind_mask;
    Light light;
    Clump clump;
    vec4 patches;
    float relief; // openness: more on a clump's crown, and less on the side that faces the eye
};

// With every blade drawn, a line of sight would stop high in the grass. Where thinning lets it reach
// `missed` metres lower, what it meets must take the look of the blades that it slipped past, which
// stand nearer the eye. Otherwise patches and shadows would slide as detail changes.
Look look_at(vec3 place, vec3 to_eye, vec3 ground_normal, float away, float missed) {
    float slant = missed / max(dot(to_eye, ground_normal), 0.1);
    float standing = height_left(away);
    place += to_eye * (0.9 * standing * slant * frame.grass.upright);
    place.xz -= frame.wind.heading * (standing * missed * min(0.53 * frame.wind.gust, 0.7));

    Look look;
    // Blades of many heights smear the clumps along the line of sight, and the tall clumps hide the low.
    float sharp = 1.0 / (1.0 + 0.07 * slant / frame.grass.clump_size);
    Clump clump = clump_on_ground(place.xz);
    float in_front = clump_on_ground(place.xz + to_eye.xz * (0.4 * frame.grass.clump_size)).noise;
    float uneven = min(frame.grass.clump_height, 0.6); // past this the low clumps are hidden whole
    look.relief = sharp * uneven * (0.9 * (in_front - clump.noise) + 0.27 * (clump.noise - 0.5));
    look.clump = faded(clump, sharp);
    look.clump.noise += 0.1 * uneven * (1.0 - sharp);
    look.patches = patches_at(place.xz);
    look.light = light_at(place);
    look.wind_mask = wind_mask_at(place.xz, away);
    look.albedo = grass_albedo(place.xz, look.clump, look.patches);
    return look;
}

#endif
