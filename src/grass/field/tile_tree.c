#include "grass/field/tile_tree.h"

#include "grass/shared/grass.h"

typedef struct {
    const Piece *piece;
    const GrassStyle *grass;
    vec2s half_extent;
    float pull; // metres that a clump can draw a root out of its tile
} Planting;

static bool is_too_steep(const Piece *piece, float max_slope, vec2s from, vec2s to) {
    if (max_slope >= 90) return false;
    const vec2s span = image_span_on_edges(&piece->slopes, piece->ground.size);
    const TexelRange slopes =
        image_range(&piece->slopes, SLOPE_CHANNEL, glms_vec2_adds(glms_vec2_div(from, span), 0.5f),
                    glms_vec2_adds(glms_vec2_div(to, span), 0.5f));
    return (float)slopes.low > max_slope / 90 * 255;
}

static Range tile_bounds(const void *context, vec2s from, vec2s to) {
    const Planting *planting = context;
    const Piece *piece = planting->piece;
    const GrassStyle *grass = planting->grass;
    const vec2s half = planting->half_extent;
    from = glms_vec2_subs(from, planting->pull);
    to = glms_vec2_adds(to, planting->pull);
    if (grass->density == 0 || from.x >= half.x || from.y >= half.y || to.x <= -half.x ||
        to.y <= -half.y || mask_is_black(&piece->masks[SWARD_DENSITY], from, to) ||
        mask_is_black(&piece->masks[SWARD_HEIGHT], from, to) ||
        is_too_steep(piece, grass->max_slope, from, to))
        return NO_NODE;
    const Range range = heightfield_range(&piece->ground, from, to);
    const double base = piece->centre[1];
    return base + range.high < grass->min_altitude || base + range.low > grass->max_altitude
               ? NO_NODE
               : range;
}

void tile_tree_update(Piece *piece, const GrassStyle *grass, Area area, Jobs jobs) {
    const Planting planting = {piece, grass, glms_vec2_scale(piece_extent(piece), 0.5f),
                               MOST_PULL * piece->tiles.leaf_size.x};
    area = area_grown(area, (vec2s){{planting.pull, planting.pull}});
    quadtree_measure(&piece->tiles, quadtree_leaves(&piece->tiles, area.from, area.to), tile_bounds,
                     &planting, jobs);
}

Site tile_tree_site(const Piece *piece, const Style *style) {
    const float TUFT_FOOT = 0.3f; // of its width: how far from its root most of a tuft stands
    const vec2s half = glms_vec2_adds(glms_vec2_scale(piece_extent(piece), 0.5f),
                                      MOST_PULL * piece->tiles.leaf_size.x);
    return (Site){&piece->solids, &piece->ground, &piece->tiles,
                  quadtree_leaves(&piece->tiles, glms_vec2_negate(half), half),
                  style->grass.shape == SHAPE_TUFT ? TUFT_FOOT * planted_width(style) : 0};
}

void tile_tree_plant(Heap *heap, Piece *piece, const Style *style, float tile_size, Jobs jobs) {
    const vec2s extent = piece_extent(piece);
    vec2s origin;
    int side = 1;
    for (int axis = 0; axis < 2; axis++) {
        const double centre = piece->centre[2 * axis],
                     half = extent.raw[axis] / 2 + MOST_PULL * tile_size;
        const int first = piece->first_tile[axis] = (int)floor((centre - half) / tile_size);
        origin.raw[axis] = (float)((double)first * tile_size - centre);
        side = (int)fmax(side, ceil((centre + half) / tile_size) - first);
    }
    clearance_destroy(heap, &piece->clearance);
    quadtree_destroy(heap, &piece->tiles);
    piece->tiles = quadtree_create(heap, origin, (vec2s){{tile_size, tile_size}}, side);
    if (heap->exhausted) return;
    tile_tree_update(piece, &style->grass,
                     (Area){origin, glms_vec2_adds(origin, (float)side * tile_size)}, jobs);
    const Site site = tile_tree_site(piece, style);
    piece->clearance = clearance_create(heap, &site);
    piece->planted = !heap->exhausted;
}
