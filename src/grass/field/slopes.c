#include "grass/field/slopes.h"

#include "grass/shared/grass.h"

enum { MOST_TEXELS = 2049 };

Image slopes_create(Heap *heap, const Heightfield *ground) {
    return image_take(heap, clamp_int(ground->columns, 2, MOST_TEXELS),
                      clamp_int(ground->rows, 2, MOST_TEXELS), 4);
}

static vec2s texel_size(const Piece *piece) {
    return glms_vec2_div(piece->ground.size, (vec2s){{(float)piece->slopes.width - 1,
                                                      (float)piece->slopes.height - 1}});
}

vec2s slopes_reach(const Piece *piece) {
    return glms_vec2_maxv(heightfield_spacing(&piece->ground),
                          glms_vec2_scale(texel_size(piece), 0.5f));
}

typedef struct {
    const Piece *piece;
    const Pieces *neighbours;
    vec2s texel, reach;
    Rect part;
} Bake;

// The height a step along one axis, or at the edge if no ground lies past that. Adds how far it
// got.
static float height_towards(const Bake *bake, vec2s at, int axis, float step, float *run) {
    const Piece *piece = bake->piece;
    const float half = piece->ground.size.raw[axis] / 2, start = at.raw[axis];
    at.raw[axis] += step;
    if (fabsf(at.raw[axis]) > half) {
        // Well inside along the other axis, so that rounding does not put it beside the neighbour.
        at.raw[!axis] *= 1 - 1e-6f;
        const double x = piece->centre[0] + at.x, z = piece->centre[2] + at.y;
        // A single cell is a plane, and what lies a whole piece away has no bearing on it.
        const Piece *other = fabsf(step) < 2 * half ? piece_under(bake->neighbours, x, z) : NULL;
        *run += other ? fabsf(step) : fabsf(copysignf(half, step) - start);
        if (other) return (float)(piece_height(other, x, z) - piece->centre[1]);
    } else {
        *run += fabsf(step);
    }
    return heightfield_height(&piece->ground, at.x, at.y);
}

static float gradient(const Bake *bake, vec2s at, int axis) {
    float run = 0;
    const float ahead = height_towards(bake, at, axis, bake->reach.raw[axis], &run);
    const float behind = height_towards(bake, at, axis, -bake->reach.raw[axis], &run);
    return (ahead - behind) / run;
}

static void bake_row(void *data, int row) {
    const Bake *bake = data;
    const vec2s corner = glms_vec2_scale(bake->piece->ground.size, -0.5f);
    for (int x = bake->part.left, z = bake->part.top + row; x < bake->part.right; x++) {
        const vec2s at = glms_vec2_muladd((vec2s){{(float)x, (float)z}}, bake->texel, corner);
        const vec3s normal =
            glms_vec3_normalize((vec3s){{-gradient(bake, at, 0), 1, -gradient(bake, at, 1)}});
        image_put(&bake->piece->slopes, x, z,
                  (float[]){SIGNED_ZERO + normal.x / 2, SIGNED_ZERO + normal.z / 2,
                            acosf(glm_min(normal.y, 1)) / GLM_PI_2f, 0});
    }
}

Rect slopes_bake(const Piece *piece, const Pieces *neighbours, Area area, Jobs jobs) {
    Bake bake = {piece, neighbours, texel_size(piece), slopes_reach(piece), {0}};
    const vec2s half = glms_vec2_scale(piece->ground.size, 0.5f);
    area = area_grown(area, bake.reach);
    const vec2s first =
        glms_vec2_clamp(glms_vec2_div(glms_vec2_add(area.from, half), bake.texel), -2, MOST_TEXELS);
    const vec2s last =
        glms_vec2_clamp(glms_vec2_div(glms_vec2_add(area.to, half), bake.texel), -2, MOST_TEXELS);
    bake.part = rect_clipped((Rect){(int)first.x, (int)first.y, (int)last.x + 2, (int)last.y + 2},
                             (Rect){0, 0, piece->slopes.width, piece->slopes.height});
    if (!rect_is_empty(bake.part))
        jobs_run(jobs, bake_row, &bake, bake.part.bottom - bake.part.top);
    return bake.part;
}
