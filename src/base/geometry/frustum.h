// The volume that a camera sees.
#pragma once
#include <cglm/struct.h>

typedef struct {
    vec3s low, high;
} Box;

enum { FRUSTUM_PLANES = 6, ALL_PLANES = (1 << FRUSTUM_PLANES) - 1 };

typedef struct {
    vec3s eye;
    // In eye space, with unit normals that point inwards: four sides, then the two ends. A plane of
    // zeros cuts off nothing.
    vec4s planes[FRUSTUM_PLANES];
} Frustum;

// Eye space is the world moved so that `eye` is at the origin.
Frustum frustum_of(mat4s clip_from_eye, vec3s eye);

// Tests a world-space box against the planes whose bits are in `*planes`, and clears the bits of
// those that it is wholly inside, which its children need not test again.
static inline bool frustum_touches_box(const Frustum *frustum, Box box, unsigned *planes) {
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

static inline vec3s box_nearest(Box box, vec3s point) {
    return glms_vec3_minv(glms_vec3_maxv(point, box.low), box.high);
}

// 0 for a point inside.
static inline float box_distance(Box box, vec3s point) {
    return glms_vec3_distance(point, box_nearest(box, point));
}

static inline Box box_moved(Box box, vec3s by) {
    return (Box){glms_vec3_add(box.low, by), glms_vec3_add(box.high, by)};
}
