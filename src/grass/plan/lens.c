#include "grass/plan/lens.h"

#include "base/within.h"

#include <float.h>
#include <string.h>

static const float ORDINARY_SPREAD = 0.93261532f; // a field of view of 50 degrees

static bool is_rigid(mat4s view) {
    const mat3s turn = glms_mat4_pick3(view),
                product = glms_mat3_mul(glms_mat3_transpose(turn), turn);
    for (int i = 0; i < 9; i++)
        if (fabsf(product.raw[i / 3][i % 3] - (i % 4 == 0 ? 1.0f : 0.0f)) > 0.01f) return false;
    return view.m03 == 0 && view.m13 == 0 && view.m23 == 0 && fabsf(view.m33 - 1) < 1e-4f;
}

// Its W is the depth along Z, or else 1.
static bool is_projection(mat4s projection) {
    const float by_depth = fabsf(projection.m23), fixed = projection.m33;
    const bool perspective = fabsf(by_depth - 1) < 1e-3f && fixed == 0 && projection.m32 != 0;
    const bool orthographic = by_depth == 0 && fabsf(fixed - 1) < 1e-3f && projection.m22 != 0;
    return (perspective || orthographic) && projection.m03 == 0 && projection.m13 == 0 &&
           projection.m00 * projection.m11 != projection.m01 * projection.m10;
}

// Solves view * eye = 0 by Cramer's rule. The transpose of a rounded rotation is not its inverse to
// within a millimetre at 50 km, and the grass must stand just where the host's matrix puts it.
static void find_eye(const float view[16], double eye[3]) {
    double determinants[4];
    for (int replaced = 0; replaced < 4; replaced++) {
        const float *a = view + (replaced == 0 ? 12 : 0), *b = view + (replaced == 1 ? 12 : 4),
                    *c = view + (replaced == 2 ? 12 : 8);
        determinants[replaced] = a[0] * ((double)b[1] * c[2] - (double)b[2] * c[1]) +
                                 a[1] * ((double)b[2] * c[0] - (double)b[0] * c[2]) +
                                 a[2] * ((double)b[0] * c[1] - (double)b[1] * c[0]);
    }
    for (int axis = 0; axis < 3; axis++)
        eye[axis] = -determinants[axis] / determinants[3];
}

bool lens_read(Lens *lens, const SwardCamera *camera, const char *what, int viewport_lines,
               Error *error) {
    mat4s view, projection;
    memcpy(&view, camera->view, sizeof camera->view);
    memcpy(&projection, camera->projection, sizeof camera->projection);
    if (!floats_within(camera->view, 16, FLT_MAX) ||
        !floats_within(camera->projection, 16, FLT_MAX) ||
        !floats_within(camera->jitter, 2, FLT_MAX))
        return fail(error, ERROR_INPUT, "%s: it holds a NaN or an infinity", what);
    if (!is_rigid(view))
        return fail(error, ERROR_INPUT,
                    "%s.view: it must only turn and move. Is it unset, scaled, transposed, or the "
                    "projection?",
                    what);
    if (!is_projection(projection))
        return fail(error, ERROR_INPUT,
                    "%s.projection: it is neither perspective nor orthographic. Is it unset, "
                    "transposed or multiplied by the view, or is its near plane 0?",
                    what);
    *lens = (Lens){.perspective = projection.m23 != 0,
                   .lines = camera->height ? camera->height : viewport_lines,
                   .jitter = {{camera->jitter[0], camera->jitter[1]}}};
    if (lens->lines <= 0)
        return fail(error, ERROR_INPUT,
                    "%s.height: give the picture's height, or set a viewport first", what);
    find_eye(camera->view, lens->eye);
    for (int axis = 0; axis < 3; axis++) {
        lens->eye[axis] += camera->origin[axis];
        if (!(fabs(lens->eye[axis]) <= WORLD_REACH && fabs(camera->origin[axis]) <= WORLD_REACH))
            return fail(error, ERROR_INPUT, "%s: it is not within %g km of the origin", what,
                        WORLD_REACH / 1000);
    }

    view.col[3] = (vec4s){{0, 0, 0, 1}};
    lens->clip_from_eye = glms_mat4_mul(projection, view);
    // An orthographic projection is the same for left-handed and for reversed-Z. Grass is seen from
    // above, so of the two ways along Z it is taken to look the one that points down.
    const bool along_plus_z = lens->perspective ? projection.m23 > 0 : view.m12 < -0.01f;
    lens->forward =
        glms_vec3_scale_as((vec3s){{view.m02, view.m12, view.m22}}, along_plus_z ? 1.0f : -1.0f);
    lens->reversed_z =
        lens->perspective ? projection.m32 > 0 : (projection.m22 > 0) != along_plus_z;
    const float spread = 2 / hypotf(projection.m01, projection.m11);
    lens->spread = lens->perspective ? spread : ORDINARY_SPREAD;
    lens->fixed_distance = lens->perspective ? 0 : spread / ORDINARY_SPREAD;
    lens->breadth = lens->spread / spread * 2 / hypotf(projection.m00, projection.m10);
    return true;
}

vec3s local_from_world(const double place[3], const double anchor[3]) {
    return (vec3s){{(float)(place[0] - anchor[0]), (float)(place[1] - anchor[1]),
                    (float)(place[2] - anchor[2])}};
}

mat4s lens_clip_from(const Lens *lens, const double anchor[3], vec3s eye) {
    vec3s shift;
    for (int axis = 0; axis < 3; axis++) {
        // Without `volatile`, GCC 12's vectoriser takes the rounding of `eye` for a no-op.
        const volatile float rounded = eye.raw[axis];
        shift.raw[axis] = (float)(anchor[axis] - lens->eye[axis] + rounded);
    }
    return glms_translate(lens->clip_from_eye, shift);
}

Frustum lens_frustum(const Lens *lens, const double anchor[3]) {
    Frustum frustum = frustum_of(lens->clip_from_eye, local_from_world(lens->eye, anchor));
    // A shadow map may clamp its depth, and keep what lies before the near plane.
    const int near = lens->reversed_z ? 5 : 4, far = lens->reversed_z ? 4 : 5;
    frustum.planes[near] = glms_vec4_zero();
    if (lens->perspective) frustum.planes[far] = glms_vec4_zero();
    return frustum;
}
