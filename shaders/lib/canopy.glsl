// Grass seen as a whole. Openness runs from 0 among the roots to 1 at the top of the sward, and sets
// a point's colour and light. Knowing its average for a line of sight is what lets the ground stand
// in for blades, and lets blades fade towards each other without changing the field's tone.
#ifndef LIB_CANOPY
#define LIB_CANOPY
#include "lib/frame.glsl"

// How many leaves a line of sight meets on its way to the ground. `amount` scales the leaf area.
float optical_depth(float amount, vec3 to_eye, vec3 ground_normal) {
    float sine = clamp(dot(to_eye, ground_normal), 0.03, 1.0);
    return amount * (frame.grass.side_area * sqrt(1.0 - sine * sine) / sine + frame.grass.top_area);
}

// The average height of the first leaf met, as a share of the average blade's. The more leaves there
// are in the way, the more of what shows is tips.
float mean_visible_height(float depth) {
    float top = 1.0 + 0.6 * frame.grass.height_variation;
    return top - (top - 0.41) * inversesqrt(1.0 + 0.33 * depth);
}

// Sparse grass is open right down to the ground.
float openness(float height, float amount) {
    float leaf_area = amount * (frame.grass.side_area + frame.grass.top_area);
    return mix(1.0, height, 1.0 - exp2(-4.0 * leaf_area));
}

#endif
