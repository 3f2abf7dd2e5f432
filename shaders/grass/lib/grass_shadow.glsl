// The shadows that the grass casts. No blade is drawn into a shadow map: a few steps towards the sun
// ask how tall the grass stands there, so the shadows reach as far as the field does.
#ifndef GRASS_GRASS_SHADOW
#define GRASS_GRASS_SHADOW
#include "grass/lib/canopy.glsl"
#include "grass/lib/crush.glsl"
#include "grass/lib/grain.glsl"
#include "grass/lib/growth.glsl"

const float LEAST_SUN_SINE = 0.1; // so that no shadow is over ten times as long as the grass is tall

// Heights here are multiples of frame.grass.shadow_height.
struct SunRay {
    vec3 start;
    float height; // of the start, over the ground
    vec2 run;     // metres that it goes along X and Z as it rises by 1
    vec2 sway;    // metres that the wind carries a tip at a height of 1
    float sine;
};

SunRay sun_ray(vec3 start, float height, vec3 ground_normal, vec2 bend) {
    float sine = max(dot(frame.light.to_sun, ground_normal), LEAST_SUN_SINE);
    return SunRay(start, height, frame.light.to_sun.xz * (frame.grass.shadow_height * ground_normal.y / sine), 0.7 * bend * frame.grass.shadow_height, sine);
}

// The optical depth of a stretch of the ray that rises by `span`, around where it is `height` up.
float depth_in_stretch(SunRay ray, float height, float span) {
    vec2 xz = ray.start.xz + ray.run * (height - ray.height) - ray.sway * height;
    Clump clump = clump_on_ground(xz);
    float cover = cover_at(vec3(xz.x, ray.start.y, xz.y)), top = clump_height(clump) * height_at(xz, cover);
    // Leaves get steadily denser below the tips, and show the sun about half their area.
    return cover * frame.grass.leaf_area * saturate(2.5 * (top - height) + 0.25) * (0.5 * span / ray.sine);
}

// The share of the sun that reaches the top of the grass at the ray's start, past taller grass.
float sun_on_canopy(SunRay ray) {
    if (!HAS_GRASS_SHADOW) return 1.0;
    // A low sun has more grass to pass, but what shows is how far up the blades the shadow climbs.
    float depth = depth_in_stretch(ray, ray.height + 0.17, min(1.6, 2.6 * ray.sine));
    return mix(1.0, exp(-depth), frame.light.grass_shadow);
}

// The same for something down among the grass or beside it, where the shadow breaks into the streaks
// of single blades. `footprint` is the metres that a pixel spans there.
float sun_through_blades(SunRay ray, float footprint) {
    const int STEPS = 3;
    if (!HAS_GRASS_SHADOW) return 1.0;
    float width = 1.2 * frame.grass.blade_width, sharp = saturate(1.5 - 0.5 * footprint / width), streak = 0.0;
#if !defined(SWARD_FAR) && !defined(SWARD_PER_VERTEX)
    // Blades lean every way, so their shadows wander.
    vec2 xz = ray.start.xz - ray.run * ray.height - ray.sway;
    xz += (textureLod(clumps, clump_uv(xz), 2.0).zw - 0.5) * (0.35 * frame.grass.lean * frame.grass.clump_size);
    if (sharp > 0.0) {
        // Two sets of them cross. The greater of two averages 0.56, and varies 0.83 as much.
        vec2 along = frame.light.to_sun.xz, aside = vec2(along.y, -along.x) * (0.1 + 0.5 * frame.grass.lean * ray.sine);
        vec2 cell = width * vec2(1.0, 18.0);
        streak = sharp * (max(streak_at(xz, along + aside, cell, 16.0), streak_at(xz + 1.0, along - aside, cell, 16.0)) - 0.56) / 0.83;
    }
#endif
    float span = max(1.0 + 0.4 * frame.grass.clump_height - ray.height, 0.0) / float(STEPS), depth = 0.0;
    for (int i = 0; i < STEPS; i++)
        depth += depth_in_stretch(ray, ray.height + span * (float(i) + 0.5 + 0.25 * streak), span);
    depth *= 1.0 - lies_flat() * crush_at(ray.start.xz + ray.run * (0.5 * span)).amount;
    // A streak is in shadow where the light is under its own threshold, so each ends in a point.
    float sun = exp(-1.6 * depth), threshold = clamp(0.5 - 0.28 * streak, 0.13, 0.87);
    return mix(1.0, mix(sun, saturate(4.0 * (sun - threshold) + 0.5), sharp), frame.light.grass_shadow);
}
#endif
