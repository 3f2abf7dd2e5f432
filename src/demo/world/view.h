// What culling and the levels of detail know of the camera.
#pragma once
#include "base/frustum.h"

typedef struct {
    Camera camera;
    float aspect;
    float pixel_angle; // metres that a pixel spans for each metre of distance
    unsigned planes;   // the frustum planes to cull by: ALL_PLANES, or none
} View;
