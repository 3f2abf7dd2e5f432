// Turns the survey's tallies into the table that grass/lib/canopy.glsl reads. Each invocation follows
// a line of sight down through the slices. By the Beer-Lambert law, a slice in which it can expect
// to meet n leaves lets exp(-n) of it through, and the rest ends on those leaves.
#include "common/append.h"
#include "grass/lib/frame.glsl"
#include "grass/shared/survey.h"

layout(local_size_x = TABLE_COLUMNS) in;

layout(std430, binding = STORAGE_OUTPUT) readonly buffer Tallies {
    uint tallies[];
};
layout(rgba16f, binding = 0) writeonly uniform image2D table;
// What one pixel of the survey adds to the leaf area, as a share of all of it.
layout(location = UNIFORM_PIXEL_SHARE) uniform float pixel_share;

// In the order of TALLY_PIXELS and the rest, as if every plant were of this kind.
vec4 tally(int kind, int slice) {
    int at = int(gl_WorkGroupID.x) * ANGLE_WORDS + (kind * SURVEY_SLICES + slice) * TALLY_WORDS;
    return vec4(tallies[at], tallies[at + 1], tallies[at + 2], tallies[at + 3]) * (pixel_share / TALLY_ONE);
}

struct Seen {
    float area;  // of all that is in the way, for each unit of `path`
    vec4 leaves; // the tallies of the stems that the line ends on
    float grass; // these three: how much of each it would end on, for each unit of that plant's share
    vec3 stems, heads;
};

// `path` is the leaf area along the line. `grass` is SURVEY_GRASS, or a kind with the other plants mixed in.
Seen look_through(int grass, float path, bool with_heads) {
    vec3 shares = grass == SURVEY_GRASS ? vec3(frame.plants[0].share, frame.plants[1].share, frame.plants[2].share) : vec3(0.0);
    shares /= max(shares.x + shares.y + shares.z, 1.0);
    Seen seen = Seen(1e-9, vec4(1e-20, 0.0, 0.0, 0.0), 1e-20, vec3(0.0), vec3(0.0));
    for (int slice = SURVEY_SLICES - 1; slice >= 0; slice--) {
        vec4 own = tally(grass, slice), leaves = own * (1.0 - shares.x - shares.y - shares.z);
        vec3 stems = vec3(0.0), heads = vec3(0.0);
        for (int i = 0; HAS_PLANTS && i < MAX_PLANTS; i++) {
            leaves += shares[i] * tally(SURVEY_STEMS + i, slice);
            stems[i] = tally(SURVEY_STEMS + i, slice).x;
            heads[i] = with_heads ? tally(SURVEY_HEADS + i, slice).x : 0.0;
        }
        float area = leaves.x + dot(shares, heads), met = max(area * path, 1e-3);
        float showing = exp(-seen.area * path) * (1.0 - exp(-met)) / met;
        seen = Seen(seen.area + area, seen.leaves + showing * leaves, seen.grass + showing * own.x,
                    seen.stems + showing * stems, seen.heads + showing * heads);
    }
    return seen;
}

float level_of(Seen seen) {
    return seen.leaves[TALLY_OPENNESS] / seen.leaves[TALLY_PIXELS];
}

void store(int part, vec4 values) {
    imageStore(table, ivec2(gl_LocalInvocationID.x, part * SURVEY_ANGLES + int(gl_WorkGroupID.x)), min(values, 6e4));
}

void main() {
    float path = exp2(TABLE_FIRST_OCTAVE + TABLE_OCTAVES * float(gl_LocalInvocationID.x) / float(TABLE_COLUMNS - 1));
    Seen whole = look_through(SURVEY_GRASS, path, true), headless = look_through(SURVEY_GRASS, path, false);
    Seen taller = look_through(SURVEY_TALLER, path, false), tallest = look_through(SURVEY_TALLEST, path, false);
    Seen coarse = look_through(SURVEY_COARSE, path, false);
    vec4 mean = whole.leaves / whole.leaves[TALLY_PIXELS];
    float level = level_of(whole), deviation = sqrt(max(mean[TALLY_OPENNESS_SQUARED] - level * level, 0.0));
    store(TABLE_LEAVES, vec4(whole.area, level, deviation, mean[TALLY_FACING]));
    store(TABLE_THINNED, vec4(vec3(level_of(taller), level_of(tallest), level_of(coarse)) - level_of(headless), coarse.area / headless.area));
    store(TABLE_STEMS, vec4(whole.stems, whole.grass) / whole.leaves[TALLY_PIXELS]);
    store(TABLE_HEADS, vec4(whole.heads / whole.leaves[TALLY_PIXELS], 0.0));
}
