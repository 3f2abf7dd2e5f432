#include "scene/frustum.h"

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

bool frustum_touches_box(const Frustum *frustum, Box box, unsigned *planes) {
    const vec3s half = glms_vec3_scale(glms_vec3_sub(box.high, box.low), 0.5f);
    const vec3s centre = glms_vec3_add(glms_vec3_sub(box.low, frustum->eye), half);
    for (unsigned i = 0; i < FRUSTUM_PLANES; i++) {
        if (!(*planes & 1u << i)) continue;
        const vec4s plane = frustum->planes[i];
        const float inside = glms_vec3_dot(glms_vec3(plane), centre) + plane.w;
        const float reach =
            fabsf(plane.x) * half.x + fabsf(plane.y) * half.y + fabsf(plane.z) * half.z;
        if (inside < -reach) return false;
        if (inside >= reach) *planes &= ~(1u << i);
    }
    return true;
}

vec3s box_nearest(Box box, vec3s point) {
    return glms_vec3_minv(glms_vec3_maxv(point, box.low), box.high);
}

float box_distance(Box box, vec3s point) {
    return glms_vec3_distance(point, box_nearest(box, point));
}
