// A perspective camera that never rolls.
#pragma once
#include "base/geometry/bearing.h"

typedef struct {
    vec3s position;
    float yaw;   // radians: 0 looks along -Z, a quarter turn along +X
    float pitch; // radians above the horizon, up to a quarter turn either way
    float fov;   // radians, vertical
    // Metres to add to `position`. Kilometres out, a float moves in steps of a millimetre, which is
    // more than a slow camera goes in a frame.
    vec3s remainder;
} Camera;

typedef struct {
    vec3s right, up, forward;
} CameraAxes;

// Looking straight up or down gives yaw 0, as does a target at the position itself.
Camera camera_looking_at(vec3s position, vec3s target, float fov);
// Puts it at a place given more finely than a float can hold.
void camera_place(Camera *camera, const double place[3]);
void camera_move(Camera *camera, vec3s step);
// A point that it looks at, far enough off that rounding it does not turn the view.
vec3s camera_target(const Camera *camera);
CameraAxes camera_axes(const Camera *camera);
// From eye space, which is world space moved so that the camera's `position` is at the origin.
// Working in it keeps vertices precise at the far corner of a large terrain.
mat4s camera_view(const Camera *camera);
