// Grass seen as a whole. Openness runs from 0 among the roots to 1 at the top of the sward, and sets
// a point's colour and light. Knowing its average for a line of sight is what lets the ground stand
// in for blades, and lets blades fade towards each other without changing the field's tone.
//
// The constants here and in look.glsl are fitted: see docs/pipeline.md.
#ifndef GRASS_CANOPY
#define GRASS_CANOPY
#include "grass/lib/detail.glsl"

// How many leaves a line of sight meets on its way to the ground. `amount` scales the leaf area.
// Blades show least from along their length, which the wind tilts.
float optical_depth(float amount, vec3 to_eye, vec3 ground_normal, float wind_mask) {
    float sine = clamp(dot(to_eye, ground_normal), 0.03, 1.0);
    float tilt = 0.7 * frame.wind.gust + 1.9 * wind_mask;
    float along = square(to_eye.y + tilt * dot(frame.wind.heading, to_eye.xz)) / (1.0 + tilt * tilt);
    float side_on = 0.88 - 0.46 * frame.grass.scatter, end_on = 0.005 + 1.25 * frame.grass.scatter;
    return amount * frame.grass.leaf_area * sqrt(mix(side_on, end_on, along)) / sine;
}

float canopy_top(float stature) {
    return 1.1 + 0.55 * frame.grass.height_variation + 0.59 * (stature - 1.0);
}

// The average height of whatever such a line meets first, ground or leaf, as a share of the average
// blade's. The more leaves there are in the way, the more of what shows is tips.
float mean_visible_height(float depth, float stature) {
    return canopy_top(stature) * (1.0 - inversesqrt(1.0 + (0.67 + 0.2 * (stature - 1.0)) * depth));
}

// How far single lines of sight stray from that average: its variance. Leaves get steadily denser
// below the top, so the depth at which a line stops has a Rayleigh distribution, whose variance is
// 4/pi - 1 times the square of its mean. Lines that meet no leaf all stop together, at the ground.
float visible_height_variance(float depth, float stature) {
    return 0.2732 * square(canopy_top(stature) - mean_visible_height(depth, stature)) * depth / (1.0 + depth);
}

// From 0 where the drawn blades have all the true leaf area, to 1 where the eye sees well past them.
float seen_past(Detail detail) {
    return saturate(1.8 * (1.0 - detail.coverage));
}

// How much lower a line of sight meets the drawn blades, if it meets one, than it would the true ones.
float height_missed(float depth, Detail detail) {
    float drawn = depth * detail.coverage + 0.01;
    float met_at = mean_visible_height(drawn, detail.stature) / (1.0 - exp(-drawn));
    return max(mean_visible_height(depth, 1.0) - met_at, 0.0) * seen_past(detail);
}

// Turns a height above the ground into openness: ground + rise * height.
struct Openness {
    float ground, rise;
};

// `relief` is what the shapes of the clumps add to the average here.
Openness openness_at(float amount, float depth, float relief, Detail detail, float away) {
    // Where blades are thinned or faded, heights are shown as differences from what the drawn ones
    // average, on top of what the true field averages. So the tone is the same at any detail.
    float level = mean_visible_height(depth, 1.0);
    float ground = level - detail.contrast * mean_visible_height(depth * detail.coverage, detail.stature);
    ground += relief * (1.0 - detail.contrast * detail.coverage);
    // What that leaves over: painted grass comes out a little pale, and widened blades dark at a slant.
    ground -= (0.015 + 0.031 * level) * (1.0 - detail.coverage);
    ground += (0.076 * level - 0.054) * (1.0 - detail.kept) * detail.coverage;
    // Sparse grass is open right down to the ground. So are the gaps that show from high above, and
    // an eye down among the blades adjusts to their shade.
    float from_above = saturate(away / (24.0 * frame.grass.height)) / (1.0 + 0.25 * depth);
    float shaded = 1.0 - exp2(-7.0 * amount * frame.grass.leaf_area);
    shaded *= 1.0 - max(0.8 * from_above, 0.17 * frame.grass.immersion);

    // Light goes with the square of openness, and the mean of a square is the square of the mean plus
    // the variance. Thinning and fading take variance away, so the mean is raised to give that light.
    float lost = visible_height_variance(depth, 1.0) -
                 square(detail.contrast) * visible_height_variance(depth * detail.coverage, detail.stature);
    float mean = mix(1.0, level, shaded);
    float lift = sqrt(max(square(mean) + square(shaded) * lost, 0.0)) - mean;
    return Openness(mix(1.0, ground, shaded) + frame.target.linear * lift, shaded * detail.contrast);
}

#endif
