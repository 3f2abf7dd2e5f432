#include "grass/plan/gather.h"

#include "grass/shared/grass.h"

typedef struct {
    TileList *list;
    const Quadtree *tree;
    Frustum frustum;
    Reach reach;
    float distance;
    float pull;  // metres that a clump can draw a root out of its tile
    float slack; // the drawn ground's greatest error, for each metre of distance
} Gather;

static Box grown(Box box, float sideways, float up, float down) {
    return (Box){{{box.low.x - sideways, box.low.y - down, box.low.z - sideways}},
                 {{box.high.x + sideways, box.high.y + up, box.high.z + sideways}}};
}

static void visit(const Gather *gather, Node node, unsigned planes) {
    Box ground;
    if (!quadtree_box(gather->tree, node, &ground)) return;
    const vec3s eye = gather->frustum.eye;
    // The sum along the axes is a cheap bound on the distance to its furthest corner.
    const vec3s corner =
        glms_vec3_maxv(glms_vec3_sub(ground.high, eye), glms_vec3_sub(eye, ground.low));
    const float error = gather->slack * (corner.x + corner.y + corner.z + 2 * gather->pull);
    const Box roots = grown(ground, gather->pull, error, error);
    const Reach reach = gather->reach;
    const Box plants = grown(roots, reach.sideways, reach.up, reach.down);
    const vec3s gap = glms_vec3_sub(box_nearest(roots, eye), eye);
    if (glms_vec3_norm2(gap) >= gather->distance * gather->distance ||
        !frustum_touches_box(&gather->frustum, plants, &planes))
        return;

    if (node.level > 0) {
        for (int which = 0; which < 4; which++)
            visit(gather, node_child(node, which), planes);
        return;
    }
    TileList *list = gather->list;
    const int middle = quadtree_side(gather->tree, 0) / 2;
    list->tiles = reserve(list->tiles, &list->capacity, list->count + 1, sizeof(Tile));
    const float across = sqrtf(gap.x * gap.x + gap.z * gap.z);
    const float thinned_at =
        sqrtf(weighted_distance_squared(across, fabsf(gap.y), corner.y + error));
    list->tiles[list->count++] =
        (Tile){roots, glms_vec3_norm(gap), thinned_at, node.x - middle, node.z - middle, 0, 0};
}

void tiles_gather(TileList *list, const Quadtree *tree, const View *view, Reach reach,
                  float distance) {
    // The far plane is pulled in to where the grass ends.
    const Gather gather = {.list = list,
                           .tree = tree,
                           .frustum = frustum_create(&view->camera, view->aspect, distance),
                           .reach = reach,
                           .distance = distance,
                           .pull = MOST_PULL * tree->leaf_size.x,
                           .slack = TERRAIN_TOLERANCE_PIXELS * view->pixel_angle};
    list->count = 0;
    visit(&gather, quadtree_root(tree), view->planes);
}

// Ties go by place, so that the order is the same whichever other tiles are there.
static int by_distance(const void *first, const void *second) {
    const Tile *a = first, *b = second;
    if (a->distance != b->distance) return a->distance < b->distance ? -1 : 1;
    return a->z != b->z ? a->z - b->z : a->x - b->x;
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
    float fits = 0.01f, too_far = glm_max(list->tiles[list->count - 1].distance, fits);
    for (int step = 0; step < 20; step++) {
        thinning.cap_distance = (fits + too_far) / 2;
        if (tiles_choose_prefixes(list, thinning) <= budget)
            fits = thinning.cap_distance;
        else
            too_far = thinning.cap_distance;
    }
    return fits;
}

void tile_list_destroy(TileList *list) {
    free(list->tiles);
}
