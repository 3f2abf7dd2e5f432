#include "grass/plan/gather.h"

#include "grass/shared/grass.h"

#include <stdlib.h>

// The walk down one piece's quadtree.
typedef struct {
    const Gather *gather;
    const Piece *piece;
    uint32_t piece_number;
    vec3s centre;
    int anchor_leaf[2];
    // It fills a list, or else tells a visitor.
    Heap *heap;
    TileList *list;
    void (*visitor)(void *context, Box box, bool gathered);
    void *context;
} Walk;

static Box grown(Box box, float sideways, float up, float down) {
    return (Box){{{box.low.x - sideways, box.low.y - down, box.low.z - sideways}},
                 {{box.high.x + sideways, box.high.y + up, box.high.z + sideways}}};
}

static void add_tile(const Walk *walk, Node node, Box roots, float thinned_at) {
    TileList *list = walk->list;
    const Clearance *clearance = &walk->piece->clearance;
    const int x = node.x - walk->anchor_leaf[0], z = node.z - walk->anchor_leaf[1];
    // A batch has 16 bits for each.
    if (abs(x) > INT16_MAX || abs(z) > INT16_MAX ||
        !heap_grow(walk->heap, &list->tiles, &list->capacity, list->count + 1, sizeof(Tile)))
        return;
    list->tiles[list->count++] =
        (Tile){roots,
               box_distance(roots, walk->gather->focus),
               thinned_at,
               x,
               z,
               walk->piece_number,
               0,
               clearance->pages ? clearance->pages[quadtree_index(&walk->piece->tiles, node)] : 0};
}

static void visit(const Walk *walk, Node node, unsigned planes) {
    const Gather *gather = walk->gather;
    const Sight *sight = &gather->sight;
    Box ground;
    if (!quadtree_box(&walk->piece->tiles, node, &ground)) return;
    ground = box_moved(ground, walk->centre);

    // The sum along the axes is a cheap bound on the distance to its furthest corner.
    const float pull = MOST_PULL * walk->piece->tiles.leaf_size.x;
    const vec3s corner = sight->perspective ? glms_vec3_maxv(glms_vec3_sub(ground.high, sight->eye),
                                                             glms_vec3_sub(sight->eye, ground.low))
                                            : glms_vec3_abs(sight->fixed_way);
    const float error = gather->slack * (corner.x + corner.y + corner.z + 2 * pull);
    const Box roots = grown(ground, pull, error, error);
    const Box plants = grown(roots, gather->reach.sideways, gather->reach.up, gather->reach.down);
    const vec3s gap = sight->perspective ? glms_vec3_sub(box_nearest(roots, sight->eye), sight->eye)
                                         : sight->fixed_way;
    const bool wanted = glms_vec3_norm2(gap) < gather->distance * gather->distance &&
                        frustum_touches_box(&gather->frustum, plants, &planes);

    if (wanted && node.level > 0) {
        for (int which = 0; which < 4; which++)
            visit(walk, node_child(node, which), planes);
    } else if (!walk->list) {
        walk->visitor(walk->context, ground, wanted);
    } else if (wanted) {
        const float across = sqrtf(gap.x * gap.x + gap.z * gap.z);
        add_tile(walk, node, roots,
                 sqrtf(weighted_distance_squared(across, fabsf(gap.y), corner.y + error)));
    }
}

static void walk_pieces(Walk walk) {
    const Gather *gather = walk.gather;
    for (; walk.piece_number < gather->pieces->count; walk.piece_number++) {
        const Piece *piece = walk.piece = gather->pieces->list[walk.piece_number];
        walk.centre = local_from_world(piece->centre, gather->anchor);
        for (int axis = 0; axis < 2; axis++)
            walk.anchor_leaf[axis] = (int)(gather->anchor[2 * axis] / piece->tiles.leaf_size.x) -
                                     piece->first_tile[axis];
        visit(&walk, quadtree_root(&piece->tiles), gather->planes);
    }
}

void tiles_gather(Heap *heap, TileList *list, const Gather *gather) {
    list->count = 0;
    walk_pieces((Walk){.gather = gather, .heap = heap, .list = list});
}

void tiles_visit(const Gather *gather, void (*visitor)(void *context, Box box, bool gathered),
                 void *context) {
    walk_pieces((Walk){.gather = gather, .visitor = visitor, .context = context});
}

// Ties go by place, so that the order is the same whichever other tiles are there.
static int by_distance(const void *first, const void *second) {
    const Tile *a = first, *b = second;
    if (a->distance != b->distance) return a->distance < b->distance ? -1 : 1;
    return a->z != b->z ? a->z - b->z : a->x != b->x ? a->x - b->x : (int)a->piece - (int)b->piece;
}

float tiles_sort_and_cap(TileList *list, size_t cap) {
    if (list->count > 1) qsort(list->tiles, list->count, sizeof(Tile), by_distance);
    if (list->count <= cap) return INFINITY;
    list->count = cap;
    return list->tiles[cap].distance;
}

uint64_t tiles_choose_prefixes(TileList *list, Thinning thinning) {
    uint64_t total = 0;
    for (Tile *tile = list->tiles; tile < list->tiles + list->count; tile++) {
        const float share =
            capped_share(thinning_share(thinning.thinning_distance, tile->thinned_at),
                         thinning.cap_distance, tile->thinned_at);
        tile->points = (uint32_t)ceilf(glm_min(share, 1) * thinning.full);
        total += tile->points;
    }
    return total;
}

float tiles_fit_budget(TileList *list, Thinning thinning, uint64_t budget) {
    // A cap that starts beyond the last tile is no cap.
    const Tile *last = &list->tiles[list->count - 1];
    float fits = 0.01f, too_far = glm_max(glm_max(last->distance, last->thinned_at), fits);
    for (int step = 0; step < 20; step++) {
        thinning.cap_distance = (fits + too_far) / 2;
        if (tiles_choose_prefixes(list, thinning) <= budget)
            fits = thinning.cap_distance;
        else
            too_far = thinning.cap_distance;
    }
    return fits;
}
