// The shapes of heads. A head's own space has its axis along Z, and half its size as the unit.
#ifndef GRASS_HEAD
#define GRASS_HEAD
const float CUP_DEPTH = 0.55;  // of the deepest flower
const float EAR_RADIUS = 0.19; // at its fattest
const float EAR_REACH = 0.3;   // with its bristles and its bow
// What leaves a head's quad with the area of the shape in it, across and along.
const vec2 FLOWER_FILL = vec2(0.7, 0.62), EAR_FILL = vec2(0.57, 0.84);
#endif
