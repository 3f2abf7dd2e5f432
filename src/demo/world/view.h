// What culling and the levels of detail know of the camera.
#pragma once
#include "base/geometry/frustum.h"
#include "demo/world/camera.h"

typedef struct {
    Camera camera;
    float aspect;
    float pixel_angle; // metres that a pixel spans for each metre of distance
    unsigned planes;   // the frustum planes to cull by: ALL_PLANES, or none
} View;

// A near plane would cut off too little to be worth testing.
static inline Frustum view_frustum(const View *view, float far_plane) {
    const Camera *camera = &view->camera;
    Frustum frustum = frustum_of(
        glms_mat4_mul(glms_perspective(camera->fov, view->aspect, 1, 2), camera_view(camera)),
        camera->position);
    frustum.planes[4] = glms_vec4_zero();
    frustum.planes[5] = glms_vec4(glms_vec3_negate(camera_axes(camera).forward), far_plane);
    return frustum;
}
