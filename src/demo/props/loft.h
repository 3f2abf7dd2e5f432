// Skins a chain of two bones with a run of oval sections. Every part of a figure is one of these.
#pragma once
#include "demo/props/mesh.h"

typedef struct {
    vec3s joints[3];
    vec3s first_right, last_right; // the way its width lies at each end
} Chain;

typedef struct {
    float along;        // 0, 1 and 2 at the joints; it may run past the ends
    float width, depth; // metres from the middle
    // Metres along the depth: forwards if the chain points up, backwards if it points down, and
    // downwards if it points forwards.
    float shift;
    int paint; // of the band that follows
    bool fine; // only refines the outline, and so is left out in the distance
} Section;

typedef struct {
    const Section *sections;
    int count; // up to LOFT_SECTIONS
} Profile;

enum { LOFT_SECTIONS = 24, LOFT_SIDES = 16 };

typedef struct {
    const Paint *paints;
    int sides; // up to LOFT_SIDES
    bool fine;
} LoftStyle;

void mesh_loft(Mesh *mesh, const Chain *chain, Profile profile, const LoftStyle *style);
// The unit directions of width, depth and length.
mat3s chain_axes(const Chain *chain, float along);
// The point `proud` metres off the surface. `angle` goes from the width towards the depth.
vec3s loft_point(const Chain *chain, Profile profile, float along, float angle, float proud);
