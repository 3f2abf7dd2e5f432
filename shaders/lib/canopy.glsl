// Grass seen as a whole. Openness runs from 0 among the roots to 1 at the top of the sward, and sets
// a point's colour and light. Knowing its average for a line of sight is what lets the ground stand
// in for blades, and lets blades fade towards each other without changing the field's tone.
#ifndef LIB_CANOPY
#define LIB_CANOPY
#include "lib/detail.glsl"

// How many leaves a line of sight meets on its way to the ground. `amount` scales the leaf area.
float optical_depth(float amount, vec3 to_eye, vec3 ground_normal) {
    float sine = clamp(dot(to_eye, ground_normal), 0.03, 1.0);
    return amount * (frame.grass.side_area * sqrt(1.0 - sine * sine) / sine + frame.grass.top_area);
}

// The average height of whatever such a line meets first, ground or leaf, as a share of the average
// blade's. The more leaves there are in the way, the more of what shows is tips. The constants
// are fitted to pictures of real blades, over densities, leans, variations and angles of view.
float mean_visible_height(float depth, float stature) {
    float top = 1.06 + 0.5 * frame.grass.height_variation + 0.52 * (stature - 1.0);
    return top * (1.0 - inversesqrt(1.0 + (0.6 + 0.6 * (stature - 1.0)) * depth));
}

// How much lower a line of sight meets the drawn blades, if it meets one, than it would the true ones.
float height_missed(float depth, Detail detail) {
    float drawn = depth * detail.coverage + 0.01;
    float met_at = mean_visible_height(drawn, detail.stature) / (1.0 - exp(-drawn));
    return max(mean_visible_height(depth, 1.0) - 0.85 * met_at, 0.0) * saturate(3.0 * (1.0 - detail.coverage));
}

// Turns a height above the ground into openness: ground + rise * height.
struct Openness {
    float ground, rise;
};

Openness openness_at(float amount, float depth, Detail detail, float away) {
    // Where blades are thinned or faded, heights are shown as differences from what the drawn ones
    // average, on top of what the true field averages. So the tone is the same at any detail.
    float ground = mean_visible_height(depth, 1.0) -
                   detail.contrast * mean_visible_height(depth * detail.coverage, detail.stature);
    // Sparse grass is open right down to the ground. So are the gaps that show from high above.
    float leaf_area = amount * (frame.grass.side_area + frame.grass.top_area);
    float from_above = saturate(away / (24.0 * frame.grass.height)) / (1.0 + 0.25 * depth);
    // An eye down among the blades adjusts to their shade.
    float shaded = (1.0 - exp2(-7.0 * leaf_area)) * (1.0 - max(0.8 * from_above, 0.17 * frame.grass.immersion));
    return Openness(mix(1.0, ground, shaded), shaded * detail.contrast);
}

#endif
