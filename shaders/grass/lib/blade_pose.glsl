// Which way a blade faces and bends: its own lean, its clump's, the wind, and whatever treads on it.
#ifndef GRASS_BLADE_POSE
#define GRASS_BLADE_POSE
#include "grass/lib/crush.glsl"
#include "grass/lib/sprout.glsl"
#include "grass/lib/wind.glsl"

const float FLAT = 1.5; // radians: no bend lays a blade further over

struct Pose {
    vec2 facing;
    vec2 bend;
    float curve;
    Crush crush;
};

vec2 unit_vector(float turns) {
    return vec2(cos(TAU * turns), sin(TAU * turns));
}

// `when` is NOW or LAST_FRAME.
Pose pose_blade(Sprout sprout, float height, WindUniforms weather, float when) {
    vec2 xz = sprout.root.xz, laid = laid_lean_at(xz);
    vec4 rolls = sprout.shape_rolls;
    Wind wind = wind_at(weather, xz, rolls.w);
    bool has_head = sprout.plant.head != HEAD_NONE;

    // A clump's blades splay from its centre, and share a lean of the clump's own.
    vec2 together = unit_vector(7.0 * sprout.clump.roll) * 0.7 - 1.6 * sprout.clump.to_centre;
    Pose pose;
    pose.facing = safe_normalize(vec3(mix(unit_vector(rolls.x), together, frame.grass.clump_facing) + laid, 0.0)).xy;

    // Stems that carry a head are stiffer than leaves.
    float lean = frame.grass.lean * (0.2 + 1.8 * rolls.y * rolls.y) * (has_head ? 0.35 : 1.0);
    pose.bend = pose.facing * lean + laid + wind.bend;
    pose.bend *= inversesqrt(1.0 + dot(pose.bend, pose.bend) / (FLAT * FLAT));
    pose.curve = saturate(frame.grass.curve * (0.7 + 0.5 * rolls.z) + 0.12 * wind.lag);

    // A tuft is far wider than a foot, so tuft.vert tramples each card. A head goes by the root.
    bool by_root = !HAS_TUFTS || has_head;
    pose.crush = by_root ? crush_at(xz) : Crush(vec2(0.0), 0.0);
    if (by_root) trample_blade(xz, height, pose.crush, rolls.zw, when, pose.facing, pose.bend, pose.curve);
    return pose;
}
#endif
