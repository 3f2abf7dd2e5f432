// What a vertex hands to its pixels besides its colour, for a G-buffer, the host's output hook
// or the survey. The stage defines VARYING as `out` or `in`.
#ifndef GRASS_SURFACE
#define GRASS_SURFACE
#include "grass/lib/motion.glsl"

#if MODE == MODE_SURVEY
VARYING vec4 surveyed_point; // its kind, metres above the ground, openness, and facing
#elif WITH_MOTION
centroid VARYING vec4 surface_albedo; // RGB: its square root. A: the share of the sky
centroid VARYING vec3 surface_normal;
VARYING vec3 surface_from_eye, surface_step; // where it is, and the way back to where it was
#endif
#endif
