#include "demo/world/camera.h"

Camera camera_looking_at(vec3s position, vec3s target, float fov) {
    const vec3s to = glms_vec3_sub(target, position);
    const float level = hypotf(to.x, to.z);
    return (Camera){.position = position,
                    .yaw = level > 0 ? atan2f(to.x, -to.z) : 0,
                    .pitch = atan2f(to.y, level),
                    .fov = fov};
}

void camera_place(Camera *camera, const double place[3]) {
    for (int axis = 0; axis < 3; axis++) {
        // Without `volatile`, GCC 12's vectoriser takes the rounding for a no-op.
        const volatile float rounded = (float)place[axis];
        camera->position.raw[axis] = rounded;
        camera->remainder.raw[axis] = (float)(place[axis] - rounded);
    }
}

void camera_move(Camera *camera, vec3s step) {
    double place[3];
    for (int axis = 0; axis < 3; axis++)
        place[axis] =
            (double)camera->position.raw[axis] + camera->remainder.raw[axis] + step.raw[axis];
    camera_place(camera, place);
}

vec3s camera_target(const Camera *camera) {
    const float METRES_AHEAD = 20;
    return glms_vec3_muladds(camera_axes(camera).forward, METRES_AHEAD, camera->position);
}

CameraAxes camera_axes(const Camera *camera) {
    const vec3s forward = direction_from_angles(camera->yaw, camera->pitch);
    const vec3s right = {{cosf(camera->yaw), 0, sinf(camera->yaw)}};
    return (CameraAxes){right, glms_vec3_cross(right, forward), forward};
}

mat4s camera_view(const Camera *camera) {
    const CameraAxes axes = camera_axes(camera);
    return glms_look(camera->remainder, axes.forward, axes.up);
}
