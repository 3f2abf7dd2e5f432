// The volume that a camera sees.
#pragma once
#include "scene/camera.h"

typedef struct {
    vec3s low, high;
} Box;

enum { FRUSTUM_PLANES = 5, ALL_PLANES = (1 << FRUSTUM_PLANES) - 1 };

typedef struct {
    vec3s eye;
    // In eye space, with unit normals that point inwards: four sides that meet at the eye, and the
    // far plane. A near plane would cut off too little to be worth testing.
    vec4s planes[FRUSTUM_PLANES];
} Frustum;

Frustum frustum_create(const Camera *camera, float aspect, float far_plane);
// Tests a world-space box against the planes whose bits are in `*planes`, and clears the bits of
// those that it is wholly inside, which its children need not test again.
bool frustum_touches_box(const Frustum *frustum, Box box, unsigned *planes);

vec3s box_nearest(Box box, vec3s point);
// 0 for a point inside.
float box_distance(Box box, vec3s point);
