// What the survey cannot measure, because its plants stand on their own in still air. tools/fit-far-field
// finds the values that bring thinned pictures closest to unthinned ones, and writes them here.
#ifndef GRASS_FITTED
#define GRASS_FITTED
const float FIT_AXIS = 1.348;         // how far the parts that show tilt, for each radian of bend
const float FIT_REACH = 0.963;        // the share of their length that blades stand off the ground
const float FIT_LEAN = 0.860;         // how far they reach sideways, for each radian of bend
const float FIT_SMEAR = 0.090;        // how fast clumps blur as a line of sight crosses more of them
const float FIT_CLUMP_FRONT = 1.005;  // openness that a clump loses on the side that faces the eye
const float FIT_CLUMP_CROWN = 0.062;  // openness that a tall clump gains
const float FIT_CLUMP_SHADE = 0.306;  // what still shows of the shadows between clumps that hide each other
const float FIT_LEVEL = 0.025;        // openness that clumps and wind add to the whole field
const float FIT_HEADS = 0.770;        // the brightness of a head, from afar
const float FIT_EAR_GAIN = 0.724;     // the power of the share of ears kept by which their area grows
const float FIT_EARS_ALIKE = 0.172;   // the power of that growth by which they lose their differences
const float FIT_FLOWER_GAIN = 0.651;  // FIT_EAR_GAIN, for flowers
const float FIT_HEADED = 3.677;       // how unevenly blades share out the heads that are not drawn
const float FIT_TOPPED = 1.081;       // the contrast that they gain from them
const float FIT_GRAIN = 0.805;        // the grain of leaves, over that of their heights alone
const float FIT_SPECKS = 0.563;       // the contrast of the specks that stand for heads
const float FIT_WIDENED = 0.045;      // the power of its widening by which a blade loses contrast
const float FIT_MISSED = 0.879;       // how far a blade takes its look from, for the height that thinning has lost
const float FIT_PASSED = 0.077;       // and for the leaf area
const float FIT_GLINT = 0.562;        // a leaf's mean glint
#endif
