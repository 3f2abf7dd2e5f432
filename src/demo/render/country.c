#include "demo/render/country.h"

// Seen from the middle of the terrain, a strip's cells are no wider than this. It is for the
// outline of the far hills.
static const float CELL_PIXELS = 24;
static const float FEWEST_STRIPS = 4, MOST_STRIPS = 64; // along a side, for that alone
static const float SLIVER_PIXELS = 5;                   // a row's height on screen

CountryPass country_create(Gpu *gpu) {
    CountryPass pass = {.grid = grid_create(gpu, STRIP_CELLS + 1, STRIP_ROWS, GL_FLOAT),
                        .buffer = {.label = "country strips"}};
    for (int variant = 0; variant < COUNTRY_VARIANTS; variant++)
        pass.programs[variant] =
            program_declare(gpu, &(ProgramDesc){.vertex = "demo/country.vert",
                                                .fragment = "demo/country.frag",
                                                .variant = variant});
    return pass;
}

void country_destroy(Gpu *gpu, CountryPass *pass) {
    grid_destroy(gpu, &pass->grid);
    buffer_destroy(gpu, &pass->buffer);
    free(pass->strips);
}

typedef struct {
    const Frame *frame;
    const uint8_t *levels;
    View view;
    Frustum frustum;
    float to_edge; // metres from the eye to the nearest foot of a strip in view
} Walk;

// A strip lies among its eight corners, since it fans out along straight lines. `feet` are in
// metres.
static bool is_in_view(const Walk *walk, const vec2s feet[2]) {
    const Heightfield *ground = walk->frame->ground;
    const float margin = ground->highest - ground->lowest + 1;
    unsigned outside = (1u << 4) - 1; // the side planes that have every corner outside them
    for (int corner = 0; corner < 8; corner++) {
        const vec2s foot = feet[corner & 1];
        const float past = corner & 2 ? COUNTRY_METRES : 0;
        const vec2s at = glms_vec2_muladds(glms_vec2_div(foot, ground->size), 2 * past, foot);
        const float y = corner & 4 ? ground->highest + margin + STEEPEST_COUNTRY * past
                                   : ground->lowest - margin;
        const vec4s point =
            glms_vec4(glms_vec3_sub((vec3s){{at.x, y, at.y}}, walk->frustum.eye), 1);
        for (int side = 0; side < 4; side++)
            if (glms_vec4_dot(walk->frustum.planes[side], point) >= 0) outside &= ~(1u << side);
    }
    return !outside;
}

// `from` and `to` are in samples, and may overhang the last.
static void add_strip(CountryPass *pass, Walk *walk, vec2s from, vec2s to) {
    const Heightfield *ground = walk->frame->ground;
    const vec2s half = glms_vec2_scale(ground->size, 0.5f);
    vec2s feet[] = {from, to};
    for (int end = 0; end < 2; end++)
        feet[end] = glms_vec2_minv(
            glms_vec2_sub(glms_vec2_mul(feet[end], heightfield_spacing(ground)), half), half);
    if (is_in_view(walk, feet)) {
        const vec2s eye = {{walk->frustum.eye.x, walk->frustum.eye.z}};
        const vec2s nearest = glms_vec2_minv(glms_vec2_maxv(eye, glms_vec2_minv(feet[0], feet[1])),
                                             glms_vec2_maxv(feet[0], feet[1]));
        walk->to_edge = glm_min(walk->to_edge, glms_vec2_distance(eye, nearest));
    } else if (walk->frame->culls) {
        return;
    }
    pass->strips = reserve(pass->strips, &pass->capacity, pass->count + 1, sizeof(Strip));
    pass->strips[pass->count++] = (Strip){float2(from), float2(to)};
}

// Each strip has a vertex wherever the chunk at its foot has one, so the two meet exactly.
static void add_side(CountryPass *pass, Walk *walk, int axis, bool far_side) {
    const Frame *frame = walk->frame;
    const vec2s last = {{(float)frame->ground->columns - 1, (float)frame->ground->rows - 1}};
    const float strips = glm_clamp(2 / (STRIP_CELLS * CELL_PIXELS * walk->view.pixel_angle),
                                   FEWEST_STRIPS, MOST_STRIPS);
    const float longest = exp2f(floorf(log2f(last.raw[axis] / strips)));
    const bool reversed = far_side == axis; // so that all face up
    vec2s ends[2] = {0};
    ends[1].raw[!axis] = far_side ? last.raw[!axis] : 0;
    while (ends[1].raw[axis] < last.raw[axis]) {
        ends[0] = ends[1];
        const vec2s cell = glms_vec2_minv(ends[0], glms_vec2_subs(last, 1));
        const Node leaf = {0, (int)cell.x / CHUNK_CELLS, (int)cell.y / CHUNK_CELLS};
        const int level = walk->levels[quadtree_index(frame->relief, leaf)];
        ends[1].raw[axis] += glm_min((float)(CHUNK_CELLS << level), longest);
        add_strip(pass, walk, ends[reversed], ends[!reversed]);
    }
}

// The row from which the rest are slivers, if the land is about level.
static int first_sliver_row(const Walk *walk, unsigned features) {
    const Heightfield *ground = walk->frame->ground;
    const vec3s eye = walk->frustum.eye;
    const float side = glm_min(ground->size.x, ground->size.y);
    const float outside =
        glm_max(fabsf(eye.x) - ground->size.x / 2, fabsf(eye.z) - ground->size.y / 2);
    const float to_edge = outside > 0 ? -outside : walk->to_edge;
    const float altitude = glm_max(eye.y - ground->lowest, ground->highest - eye.y);
    // Cliffs are not level, and vertices cannot show rock.
    const bool has_cliffs = features & WITH_BARE_GROUND && ground->highest > ground->lowest;
    for (int row = STRIP_ROWS - 1; row > 1; row--) {
        const float inner = row_distance((float)row - 1, side),
                    outer = row_distance((float)row, side);
        const float angle = atan2f(to_edge + outer, altitude) - atan2f(to_edge + inner, altitude);
        if (angle > SLIVER_PIXELS * walk->view.pixel_angle ||
            (has_cliffs && inner < MAPS_REACH * side))
            return row;
    }
    return 0;
}

void country_draw(Gpu *gpu, CountryPass *pass, const Frame *frame, const uint8_t *levels,
                  unsigned features) {
    const View view = frame_cull_view(frame);
    Walk walk = {frame, levels, view, view_frustum(&view, frame->far_plane), COUNTRY_METRES};
    pass->count = 0;
    for (int side = 0; side < 4; side++)
        add_side(pass, &walk, side / 2, side % 2);
    if (pass->count == 0) return;

    const int rows[] = {0, first_sliver_row(&walk, features), STRIP_ROWS - 1};
    grid_bind(gpu, &pass->grid, &pass->buffer, pass->strips, pass->count);
    glEnable(GL_CULL_FACE);
    for (int variant = 0; variant < COUNTRY_VARIANTS; variant++) {
        if (rows[variant] == rows[variant + 1]) continue;
        program_use(pass->programs[variant]);
        grid_draw(&pass->grid, rows[variant], rows[variant + 1], pass->count);
    }
    glDisable(GL_CULL_FACE);
}
