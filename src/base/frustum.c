#include "base/frustum.h"

static vec4s side_plane(vec3s inwards, vec3s forward, float half_extent) {
    return glms_vec4(
        glms_vec3_normalize(glms_vec3_add(inwards, glms_vec3_scale(forward, half_extent))), 0);
}

Frustum frustum_create(const Camera *camera, float aspect, float far_plane) {
    const CameraAxes axes = camera_axes(camera);
    const float half_height = tanf(camera->fov / 2), half_width = half_height * aspect;
    return (Frustum){camera->position,
                     {side_plane(axes.right, axes.forward, half_width),
                      side_plane(glms_vec3_negate(axes.right), axes.forward, half_width),
                      side_plane(axes.up, axes.forward, half_height),
                      side_plane(glms_vec3_negate(axes.up), axes.forward, half_height),
                      glms_vec4(glms_vec3_negate(axes.forward), far_plane)}};
}
