// Grass seen as a whole. Openness runs from 0 among the roots to 1 at the top of the sward, and sets
// a point's colour and light. Knowing its average for a line of sight is what lets the ground stand
// in for blades, and lets blades fade towards each other without changing the field's tone.
//
// The averages are measured from the real plants: see src/grass/passes/survey.h. None of them depends
// on the light.
#ifndef GRASS_CANOPY
#define GRASS_CANOPY
#include "grass/lib/fitted.glsl"
#include "grass/lib/frame.glsl"
#include "grass/shared/survey.h"

layout(binding = UNIT_SURVEY) uniform sampler2D survey_table;

// The openness of the thatch that a line ends on if it meets no leaf: where that is thickest, and on average.
const float THATCH_OPENNESS = 0.6, MEAN_THATCH_OPENNESS = dot(vec2(THATCH_MEANS), vec2(THATCH_OPENNESS));

// A line through the grass, down to the ground.
struct Line {
    float path;   // the leaf area over the ground that it crosses, over the sine of its slope
    float cosine; // of its angle from the way that the blades point
};

float sine_over(vec3 way, vec3 ground_normal) {
    return max(dot(way, ground_normal), 0.03);
}

// The way that the blades point, on average. Not of unit length.
vec3 blade_axis(vec2 bend) {
    return vec3(FIT_AXIS * bend.x, 1.0, FIT_AXIS * bend.y);
}

// `amount` scales the leaf area. Bent grass looks as upright grass would along a line tilted back.
Line line_along(vec3 way, vec3 ground_normal, float amount, vec2 bend) {
    return Line(amount * frame.grass.leaf_area / sine_over(way, ground_normal), abs(dot(way, normalize(blade_axis(bend)))));
}

vec4 surveyed(Line line, int part) {
    float column = saturate((log2(line.path + 1e-6) - TABLE_FIRST_OCTAVE) / TABLE_OCTAVES) * float(TABLE_COLUMNS - 1);
    float row = sqrt(saturate(1.0 - line.cosine)) * float(SURVEY_ANGLES - 1) + float(part * SURVEY_ANGLES);
    return textureLod(survey_table, (vec2(column, row) + 0.5) / vec2(TABLE_COLUMNS, TABLE_PARTS * SURVEY_ANGLES), 0.0);
}

// What such lines meet.
struct Canopy {
    float depth;            // optical depth: how many leaves, on average. exp(-depth) of them meet none
    float level, deviation; // the mean openness of the first leaf met, and its standard deviation
    float facing;           // the mean cosine between the line and that leaf's normal
};

Canopy canopy_along(Line line) {
    vec4 leaves = surveyed(line, TABLE_LEAVES);
    return Canopy(line.path * leaves.x, leaves.y, leaves.z, leaves.w);
}

// The same among only the blades that are drawn. `coverage` is their share of the leaf area. `tallest`
// and `coarse` run from 0 to 1 as thinning leaves only the tall blades, and as they take the far mesh.
Canopy drawn_canopy(Line line, float coverage, float tallest, float coarse) {
    line.path *= coverage;
    Canopy canopy = canopy_along(line);
    vec4 changes = surveyed(line, TABLE_THINNED);
    // A parabola through no change, that with half the blades, and that with the last.
    float rise = tallest * (4.0 * (1.0 - tallest) * changes.x + (2.0 * tallest - 1.0) * changes.y);
    return Canopy(canopy.depth * mix(1.0, changes.w, coarse), canopy.level + rise + coarse * changes.z, canopy.deviation, canopy.facing);
}

// The faces that show average out along the line of sight. The mean is shortest from above, where
// upright blades are seen nearly edge-on.
vec3 mean_face(vec3 to_eye) {
    return to_eye * canopy_along(line_along(to_eye, UP, 1.0, vec2(0.0))).facing;
}

// How much of the shade among the roots shows. Sparse grass is open right down to the ground. So are
// the gaps that show from high above, and an eye down among the blades adjusts to their shade.
float shade_among(float amount, Canopy canopy, float away) {
    float from_above = saturate(away / (24.0 * frame.grass.height)) / (1.0 + 0.25 * canopy.depth);
    return (1.0 - exp2(-7.0 * amount * frame.grass.leaf_area)) * (1.0 - max(0.58 * from_above, 0.17 * frame.grass.immersion));
}

// Light goes with the square of openness, and the mean of a square is the square of the mean plus the
// variance. So where pixels average light, a mean that has lost variance is raised by this much.
float lift_for(float mean, float lost_variance) {
    return frame.target.linear * (sqrt(mean * mean + max(lost_variance, 0.0)) - mean);
}
#endif
