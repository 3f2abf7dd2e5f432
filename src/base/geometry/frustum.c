#include "base/geometry/frustum.h"

// A point is in view where w + x, w - x and so on are all positive, and each of those sums is a
// plane (Gribb and Hartmann, "Fast Extraction of Viewing Frustum Planes").
Frustum frustum_of(mat4s clip_from_eye, vec3s eye) {
    const mat4s rows = glms_mat4_transpose(clip_from_eye);
    Frustum frustum = {.eye = eye};
    for (int i = 0; i < FRUSTUM_PLANES; i++) {
        const vec4s plane = glms_vec4_muladds(rows.col[i / 2], i % 2 ? -1.0f : 1.0f, rows.col[3]);
        const float length = glms_vec3_norm(glms_vec3(plane));
        if (length > 0) frustum.planes[i] = glms_vec4_divs(plane, length);
    }
    return frustum;
}
