#include "grass/field/clearance.h"

#include "grass/shared/grass.h"

#include <stdlib.h>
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
    Rect part;              // the tiles that are being built
    Column *columns;        // a page of them for each of those tiles that has one
    uint32_t *column_pages; // for each of those tiles
} Builder;

static float cross(vec2s from, vec2s to, vec2s point) {
    return (to.y - from.y) * (point.x - from.x) - (to.x - from.x) * (point.y - from.y);
}

static Triangle flattened(const vec3s corners[3]) {
    Triangle triangle;
    for (int i = 0; i < 3; i++) {
        triangle.corners[i] = (vec2s){{corners[i].x, corners[i].z}};
        triangle.heights.raw[i] = triangle.altitudes.raw[i] = corners[i].y;
    }
    triangle.doubled_area = cross(triangle.corners[0], triangle.corners[1], triangle.corners[2]);
    return triangle;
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
        cells.first[axis] = (int)glm_clamp(
            floorf((low.raw[axis] - reach - origin.raw[axis]) / cell), 0, (float)side);
        cells.last[axis] = (int)glm_clamp(
            floorf((high.raw[axis] + reach - origin.raw[axis]) / cell), -1, (float)side - 1);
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

// Where a tile's texels and columns start.
typedef struct {
    uint8_t *texels;
    Column *columns;
} Page;

static void paint_texel(const Builder *builder, const Triangle *triangle, Page page, size_t at,
                        vec2s point, float reach) {
    const float surface = height_over(triangle, point, -SEAM);
    const bool low = glms_vec3_min(triangle->altitudes) < HIGHEST_CEILING;
    const float edge = low ? lowest_edge(triangle, point, reach) : INFINITY;
    if (isnan(surface) && isinf(edge)) return;
    const float ground = heightfield_height(builder->ground, point.x, point.y);
    float ceiling = edge >= ground ? edge - ground : INFINITY;
    if (surface >= ground) {
        add_surface(&page.columns[at], triangle, point, surface - ground);
        ceiling = glm_min(ceiling, surface - ground);
    }
    uint8_t *level = &page.texels[at];
    *level = (uint8_t)glm_min(*level, ceiling / CLEARANCE_STEP);
}

// `origin` and `span` are of the page.
static void paint_page(const Builder *builder, const Triangle *triangle, Page page, vec2s origin,
                       float span) {
    const int side = builder->clearance->side;
    const float texel = span / (float)side, reach = 0.74f * texel; // to its furthest corner
    vec2s outline[2];
    const bool grounded = find_outline(triangle, outline);
    const Cells cells =
        cells_under(triangle, reach + (grounded ? builder->margin : 0), origin, texel, side);
    uint8_t *texels = page.texels;
    for (int z = cells.first[1]; z <= cells.last[1]; z++)
        for (int x = cells.first[0]; x <= cells.last[0]; x++) {
            const size_t at = (size_t)z * side + x;
            if (texels[at] == 0) continue;
            // A little off its centre, where the seams of square, level things tend to run.
            const vec2s point = {
                {origin.x + ((float)x + 0.487f) * texel, origin.y + ((float)z + 0.519f) * texel}};
            if (grounded &&
                nearest_along(outline[0], outline[1], point, reach + builder->margin) >= 0)
                texels[at] = 0;
            else
                paint_texel(builder, triangle, page, at, point, reach);
        }
}

static size_t place_in(Rect part, int x, int z) {
    return (size_t)(z - part.top) * (size_t)(part.right - part.left) + (size_t)(x - part.left);
}

static uint32_t *page_number(const Builder *builder, int x, int z) {
    return &builder->clearance->pages[quadtree_index(builder->tiles, (Node){0, x, z})];
}

static Page page_of(const Builder *builder, int x, int z) {
    const size_t texels = (size_t)builder->clearance->side * (size_t)builder->clearance->side;
    return (Page){builder->clearance->texels + (*page_number(builder, x, z) - 1) * texels,
                  builder->columns + builder->column_pages[place_in(builder->part, x, z)] * texels};
}

// The first pass gives pages to the tiles that need them, and the second paints them.
typedef enum { PASS_CLAIM, PASS_PAINT } BuildPass;

static void visit_tiles(const Builder *builder, const vec3s corners[3], BuildPass pass) {
    const Quadtree *tiles = builder->tiles;
    const float size = tiles->leaf_size.x, apron = MOST_PULL * size, span = size + 2 * apron;
    const float reach = apron + builder->margin + span / FEWEST_TEXELS;
    Triangle triangle = flattened(corners);
    const Cells cells = cells_under(&triangle, reach, tiles->origin, size, tiles->side);
    const Rect under =
        rect_clipped((Rect){cells.first[0], cells.first[1], cells.last[0] + 1, cells.last[1] + 1},
                     builder->part);
    if (rect_is_empty(under)) return;
    for (int i = 0; i < 3; i++)
        triangle.altitudes.raw[i] -=
            heightfield_height(builder->ground, corners[i].x, corners[i].z);
    if (pass == PASS_CLAIM && !may_be_top(&triangle, glms_vec3_min(triangle.altitudes))) return;

    for (int z = under.top; z < under.bottom; z++)
        for (int x = under.left; x < under.right; x++) {
            uint32_t *page = page_number(builder, x, z);
            const vec2s corner =
                glms_vec2_muladds((vec2s){{(float)x, (float)z}}, size, tiles->origin);
            if ((*page != 0) != (pass == PASS_PAINT) ||
                !comes_near(&triangle, glms_vec2_adds(corner, size / 2),
                            (size / 2 + reach) * GLM_SQRT2f))
                continue;
            if (pass == PASS_CLAIM)
                *page = (uint32_t)++builder->clearance->page_count;
            else
                paint_page(builder, &triangle, page_of(builder, x, z),
                           glms_vec2_subs(corner, apron), span);
        }
}

static void visit_triangles(const Builder *builder, const Solids *solids, BuildPass pass) {
    for (size_t i = 0; i < solids->triangle_count; i++)
        visit_tiles(builder, &solids->corners[3 * i], pass);
}

// Opens each page to the sky before the solids are painted, or fills their insides afterwards.
static void sweep_pages(const Builder *builder, bool painted) {
    const size_t texels = (size_t)builder->clearance->side * (size_t)builder->clearance->side;
    for (int z = builder->part.top; z < builder->part.bottom; z++)
        for (int x = builder->part.left; x < builder->part.right; x++) {
            if (*page_number(builder, x, z) == 0) continue;
            const Page page = page_of(builder, x, z);
            if (!painted) memset(page.texels, CLEARANCE_OPEN, texels);
            for (size_t i = 0; painted && i < texels; i++)
                if (is_inside(&page.columns[i])) page.texels[i] = 0;
        }
}

static void paint_pages(Heap *heap, Builder *builder, const Solids *solids) {
    const Rect part = builder->part;
    builder->column_pages =
        heap_take(heap, place_in(part, part.left, part.bottom), sizeof(uint32_t));
    uint32_t pages = 0;
    for (int z = part.top; builder->column_pages && z < part.bottom; z++)
        for (int x = part.left; x < part.right; x++)
            if (*page_number(builder, x, z)) builder->column_pages[place_in(part, x, z)] = pages++;
    builder->columns = heap_take(
        heap, (size_t)pages * builder->clearance->side * builder->clearance->side, sizeof(Column));
    if (pages > 0 && !heap->exhausted) {
        sweep_pages(builder, false);
        visit_triangles(builder, solids, PASS_PAINT);
        sweep_pages(builder, true);
    }
    heap_give_back(heap, builder->columns);
    heap_give_back(heap, builder->column_pages);
}

Clearance clearance_create(Heap *heap, const Site *site) {
    if (site->solids->triangle_count == 0) return (Clearance){0};
    const int leaves = site->tiles->side;
    Clearance clearance = {
        .pages = heap_take(heap, (size_t)leaves * (size_t)leaves, sizeof(uint32_t)),
        .side = (int)glm_max(TEXELS_A_METRE * site->tiles->leaf_size.x, FEWEST_TEXELS)};
    if (!clearance.pages) return clearance;
    Builder builder = {&clearance, site->ground, site->tiles, site->margin, .part = site->in_use};
    visit_triangles(&builder, site->solids, PASS_CLAIM);
    while (clearance.side > 1 && clearance_bytes(&clearance) > MOST_BYTES)
        clearance.side /= 2;
    clearance.texels = heap_take(heap, clearance_bytes(&clearance), 1);
    paint_pages(heap, &builder, site->solids);
    return clearance;
}

bool clearance_update(Heap *heap, Clearance *clearance, const Site *site, Rect tiles) {
    if (!clearance->pages) return true;
    const size_t pages_before = clearance->page_count;
    Builder builder = {clearance, site->ground, site->tiles, site->margin,
                       .part = rect_clipped(tiles, site->in_use)};
    visit_triangles(&builder, site->solids, PASS_CLAIM);
    if (clearance->page_count != pages_before) return false;
    paint_pages(heap, &builder, site->solids);
    return !heap->exhausted;
}

void clearance_destroy(Heap *heap, Clearance *clearance) {
    heap_give_back(heap, clearance->pages);
    heap_give_back(heap, clearance->texels);
    *clearance = (Clearance){0};
}
