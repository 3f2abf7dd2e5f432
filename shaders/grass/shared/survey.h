// The survey of the real plants: see src/grass/passes/survey.h.
#ifndef GRASS_SHARED_SURVEY_H
#define GRASS_SHARED_SURVEY_H
#include "grass/shared/choices.h"

// The kinds of thing that are drawn, each SURVEY_SAMPLES times.
#define SURVEY_GRASS 0
#define SURVEY_STEMS 1 // one for each other plant
// These three have the grass and the other plants' stems, by their shares.
#define SURVEY_TALLER (SURVEY_STEMS + MAX_PLANTS) // the half of the blades that thinning drops last
#define SURVEY_TALLEST (SURVEY_TALLER + 1)        // the very last
#define SURVEY_COARSE (SURVEY_TALLEST + 1)        // all of them, with the far mesh
#define SURVEY_HEADS (SURVEY_COARSE + 1)          // one for each other plant
#define SURVEY_KINDS (SURVEY_HEADS + MAX_PLANTS)
#define SURVEY_SAMPLES 256

// They are seen from this many angles, from along their length to square on.
#define SURVEY_ANGLES 8

// Each pixel of them is added to the tally of its angle, its kind and its slice of height.
#define SURVEY_SLICES 32
#define TALLY_PIXELS 0
#define TALLY_OPENNESS 1
#define TALLY_OPENNESS_SQUARED 2
#define TALLY_FACING 3
#define TALLY_WORDS 4
#define TALLY_ONE 256.0f // the sums are whole numbers, so that their order doesn't matter
#define ANGLE_WORDS (SURVEY_KINDS * SURVEY_SLICES * TALLY_WORDS)

// The table has a row for each angle. Its columns go by the leaf area along a line of sight, which
// doubles this many times from the first to the last.
#define TABLE_COLUMNS 32
#define TABLE_FIRST_OCTAVE (-5.0f)
#define TABLE_OCTAVES 12.0f

// Its parts are stacked one below another. "Level" is the mean openness of the first leaf met.
#define TABLE_LEAVES 0  // optical depth for each unit of leaf area; level; its deviation; facing
#define TABLE_THINNED 1 // what the three thinned kinds add to the level; the far mesh's area
#define TABLE_STEMS 2   // how much shows of each other plant's stems, and of the grass
#define TABLE_HEADS 3   // how much shows of each other plant's heads
#define TABLE_PARTS 4

// The cosine of a row's angle from the plants' axis. `row` is from 0 to 1.
SHARED_FUNCTION float survey_cosine(float row) {
    return 1.0f - row * row;
}
#endif
