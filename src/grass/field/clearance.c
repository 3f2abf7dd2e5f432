#include "grass/field/clearance.h"

#include "base/memory.h"
#include "grass/shared/grass.h"

#include <string.h>

// Pages are made coarser to fit in this, which keeps more grass away and never less.
enum { MOST_BYTES = 4 << 20, FEWEST_TEXELS = 32, TEXELS_A_METRE = 16 };
static const float HIGHEST_CEILING = CLEARANCE_OPEN * CLEARANCE_STEP;
// Square metres: a triangle this large may be the top of a tall solid.
static const float ROOF_AREA = 1;
static const float SEAM = 1e-4f; // of a triangle: so that rounding leaves no gap between two

enum { BAND_COUNT = 3 };
static const float BANDS[BAND_COUNT] = {0.7f, 1.8f, 4}; // metres of altitude

// What lies over a texel. All zeros is open sky.
typedef struct {
    uint16_t nearness; // of the first surface: UINT16_MAX less its centimetres of altitude
    bool first_faces_up;
    // Surfaces that face up less those that face down, up to each of the BANDS. Over 0 is inside a
    // solid, even where the first surface is the underside of another part that runs through it.
    int8_t windings[BAND_COUNT];
} Column;

typedef struct {
    vec2s corners[3];   // X and Z
    vec3s heights;      // the corners' Y
    vec3s altitudes;    // the same, above the ground
    float doubled_area; // seen from above; positive if it faces up
} Triangle;

typedef struct {
    Clearance *clearance;
    const Heightfield *ground;
    const Quadtree *tiles;
    float margin;
    Column *columns; // as the texels
} Builder;

static float cross(vec2s from, vec2s to, vec2s point) {
    return (to.y - from.y) * (point.x - from.x) - (to.x - from.x) * (point.y - from.y);
}

static bool read_triangle(const Mesh *mesh, uint32_t first, const Heightfield *ground,
                          Triangle *triangle) {
    for (int i = 0; i < 3; i++) {
        const MeshVertex *vertex = &mesh->vertices[mesh->indices[first + i]];
        const vec3s at = vertex->position;
        if (vertex->translucency > 0) return false;
        triangle->corners[i] = (vec2s){{at.x, at.z}};
        triangle->heights.raw[i] = at.y;
        triangle->altitudes.raw[i] = at.y - heightfield_height(ground, at.x, at.z);
    }
    triangle->doubled_area =
        cross(triangle->corners[0], triangle->corners[1], triangle->corners[2]);
    return true;
}

// The triangle's Y over a point, or NaN if it is not over it. An upright one is over nothing.
// `inset` shrinks it, or below 0 grows it, by a share of its size.
static float height_over(const Triangle *triangle, vec2s point, float inset) {
    if (fabsf(triangle->doubled_area) < 1e-8f) return NAN;
    float height = 0;
    for (int i = 0; i < 3; i++) {
        const float weight =
            cross(triangle->corners[(i + 1) % 3], triangle->corners[(i + 2) % 3], point) /
            triangle->doubled_area;
        if (weight < inset) return NAN;
        height += weight * (triangle->heights.raw[i] - triangle->heights.x);
    }
    return triangle->heights.x + height;
}

// How far along a line its nearest point is, from 0 to 1, or -1 if that is further off than
// `reach`.
static float nearest_along(vec2s from, vec2s to, vec2s point, float reach) {
    const vec2s line = glms_vec2_sub(to, from), offset = glms_vec2_sub(point, from);
    const float along =
        glm_clamp_zo(glms_vec2_dot(offset, line) / (glms_vec2_norm2(line) + 1e-12f));
    return glms_vec2_norm2(glms_vec2_sub(offset, glms_vec2_scale(line, along))) <= reach * reach
               ? along
               : -1;
}

static bool comes_near(const Triangle *triangle, vec2s point, float reach) {
    for (int i = 0; i < 3; i++)
        if (nearest_along(triangle->corners[i], triangle->corners[(i + 1) % 3], point, reach) >= 0)
            return true;
    return !isnan(height_over(triangle, point, -SEAM));
}

// The line along which the triangle goes into the ground. Returns whether there is one.
static bool find_outline(const Triangle *triangle, vec2s ends[2]) {
    int found = 0;
    for (int i = 0; i < 3; i++) {
        const float from = triangle->altitudes.raw[i], to = triangle->altitudes.raw[(i + 1) % 3];
        if ((from > 0) != (to > 0))
            ends[found++] = glms_vec2_lerp(triangle->corners[i], triangle->corners[(i + 1) % 3],
                                           from / (from - to));
    }
    return found == 2;
}

// The least Y of the triangle's edges that pass within `reach`, or infinity. They catch what is
// thinner than a texel.
static float lowest_edge(const Triangle *triangle, vec2s point, float reach) {
    float lowest = INFINITY;
    for (int i = 0; i < 3; i++) {
        const int next = (i + 1) % 3;
        const float along =
            nearest_along(triangle->corners[i], triangle->corners[next], point, reach);
        if (along >= 0)
            lowest = glm_min(
                lowest, glm_lerp(triangle->heights.raw[i], triangle->heights.raw[next], along));
    }
    return lowest;
}

// The cells of a square grid that a triangle's box, grown by `reach`, overlaps.
typedef struct {
    int first[2], last[2];
} Cells;

static Cells cells_under(const Triangle *triangle, float reach, vec2s origin, float cell,
                         int side) {
    const vec2s *corners = triangle->corners;
    const vec2s low = glms_vec2_minv(corners[0], glms_vec2_minv(corners[1], corners[2]));
    const vec2s high = glms_vec2_maxv(corners[0], glms_vec2_maxv(corners[1], corners[2]));
    Cells cells;
    for (int axis = 0; axis < 2; axis++) {
        cells.first[axis] =
            (int)glm_max(floorf((low.raw[axis] - reach - origin.raw[axis]) / cell), 0);
        cells.last[axis] = (int)glm_min(floorf((high.raw[axis] + reach - origin.raw[axis]) / cell),
                                        (float)side - 1);
    }
    return cells;
}

// Whether a triangle can be the top of a solid that stands on the ground. Small ones high up are
// more likely the inside of a twig with an open end.
static bool may_be_top(const Triangle *triangle, float altitude) {
    return altitude < HIGHEST_CEILING || triangle->doubled_area > 2 * ROOF_AREA;
}

static void add_surface(Column *column, const Triangle *triangle, vec2s point, float altitude) {
    const bool up = triangle->doubled_area > 0;
    const uint16_t nearness = (uint16_t)glm_max(UINT16_MAX - 100 * altitude, 1);
    if (nearness > column->nearness || (nearness == column->nearness && up)) {
        column->nearness = nearness;
        column->first_faces_up = up && may_be_top(triangle, altitude);
    }
    if (isnan(height_over(triangle, point, 0))) return; // or both sides of a seam would count
    const int turn = up ? 1 : -1;
    for (int band = 0; band < BAND_COUNT; band++)
        if (altitude < BANDS[band] && abs(column->windings[band]) < INT8_MAX)
            column->windings[band] = (int8_t)(column->windings[band] + turn);
}

static bool is_inside(const Column *column) {
    for (int band = 0; band < BAND_COUNT; band++)
        if (column->windings[band] > 0) return true;
    return column->first_faces_up;
}

static void paint_texel(const Builder *builder, const Triangle *triangle, size_t at, vec2s point,
                        float reach) {
    const float surface = height_over(triangle, point, -SEAM);
    const bool low = glms_vec3_min(triangle->altitudes) < HIGHEST_CEILING;
    const float edge = low ? lowest_edge(triangle, point, reach) : INFINITY;
    if (isnan(surface) && isinf(edge)) return;
    const float ground = heightfield_height(builder->ground, point.x, point.y);
    float ceiling = edge >= ground ? edge - ground : INFINITY;
    if (surface >= ground) {
        add_surface(&builder->columns[at], triangle, point, surface - ground);
        ceiling = glm_min(ceiling, surface - ground);
    }
    uint8_t *level = &builder->clearance->texels[at];
    *level = (uint8_t)glm_min(*level, ceiling / CLEARANCE_STEP);
}

// `origin` and `span` are of the page.
static void paint_page(const Builder *builder, const Triangle *triangle, size_t page, vec2s origin,
                       float span) {
    const int side = builder->clearance->side;
    const float texel = span / (float)side, reach = 0.74f * texel; // to its furthest corner
    vec2s outline[2];
    const bool grounded = find_outline(triangle, outline);
    const Cells cells =
        cells_under(triangle, reach + (grounded ? builder->margin : 0), origin, texel, side);
    uint8_t *texels = builder->clearance->texels;
    for (int z = cells.first[1]; z <= cells.last[1]; z++)
        for (int x = cells.first[0]; x <= cells.last[0]; x++) {
            const size_t at = (page * side + z) * side + x;
            if (texels[at] == 0) continue;
            // A little off its centre, where the seams of square, level things tend to run.
            const vec2s point = {
                {origin.x + ((float)x + 0.487f) * texel, origin.y + ((float)z + 0.519f) * texel}};
            if (grounded &&
                nearest_along(outline[0], outline[1], point, reach + builder->margin) >= 0)
                texels[at] = 0;
            else
                paint_texel(builder, triangle, at, point, reach);
        }
}

// The first pass gives pages to the tiles that need them, and the second paints them.
typedef enum { PASS_CLAIM, PASS_PAINT } BuildPass;

static void visit_tiles(const Builder *builder, const Triangle *triangle, BuildPass pass) {
    const Quadtree *tiles = builder->tiles;
    Clearance *clearance = builder->clearance;
    const float size = tiles->leaf_size.x, apron = MOST_PULL * size, span = size + 2 * apron;
    const float reach = apron + builder->margin + span / FEWEST_TEXELS;
    const Cells cells = cells_under(triangle, reach, tiles->origin, size, quadtree_side(tiles, 0));
    for (int z = cells.first[1]; z <= cells.last[1]; z++)
        for (int x = cells.first[0]; x <= cells.last[0]; x++) {
            uint32_t *page = &clearance->pages[quadtree_index(tiles, (Node){0, x, z})];
            Box tile;
            if ((*page != 0) != (pass == PASS_PAINT) ||
                !quadtree_box(tiles, (Node){0, x, z}, &tile))
                continue;
            const vec2s corner = {{tile.low.x, tile.low.z}};
            if (!comes_near(triangle, glms_vec2_adds(corner, size / 2),
                            (size / 2 + reach) * GLM_SQRT2f))
                continue;
            if (pass == PASS_CLAIM)
                *page = (uint32_t)++clearance->page_count;
            else
                paint_page(builder, triangle, *page - 1, glms_vec2_subs(corner, apron), span);
        }
}

static void visit_triangles(const Builder *builder, const Mesh *mesh, BuildPass pass) {
    for (uint32_t first = 0; first < mesh->index_count; first += 3) {
        Triangle triangle;
        if (!read_triangle(mesh, first, builder->ground, &triangle)) continue;
        if (pass == PASS_PAINT || may_be_top(&triangle, glms_vec3_min(triangle.altitudes)))
            visit_tiles(builder, &triangle, pass);
    }
}

Clearance clearance_create(const Mesh *solids, const Heightfield *ground, const Quadtree *tiles,
                           float margin) {
    if (solids->piece_count == 0) return (Clearance){0};
    const size_t leaves = (size_t)quadtree_side(tiles, 0);
    Clearance clearance = {.pages = allocate(leaves * leaves, sizeof(uint32_t)),
                           .side =
                               (int)glm_max(TEXELS_A_METRE * tiles->leaf_size.x, FEWEST_TEXELS)};
    Builder builder = {&clearance, ground, tiles, margin, NULL};
    visit_triangles(&builder, solids, PASS_CLAIM);
    while (clearance.side > 1 && clearance_bytes(&clearance) > MOST_BYTES)
        clearance.side /= 2;

    const size_t count = clearance_bytes(&clearance);
    clearance.texels = memset(allocate(count, 1), CLEARANCE_OPEN, count);
    builder.columns = allocate(count, sizeof(Column));
    visit_triangles(&builder, solids, PASS_PAINT);
    for (size_t i = 0; i < count; i++)
        if (is_inside(&builder.columns[i])) clearance.texels[i] = 0;
    free(builder.columns);
    return clearance;
}

void clearance_destroy(Clearance *clearance) {
    free(clearance->pages);
    free(clearance->texels);
    *clearance = (Clearance){0};
}
