#include "demo/world/octree.h"

#include "io/files/memory.h"

static const float AIR_METRES = 4000;

Octree octree_over(const Quadtree *ground, float cell_size) {
    Box land;
    quadtree_box(ground, quadtree_root(ground), &land);
    const float reach = glm_max(glms_vec3_max(land.high), -glms_vec3_min(land.low)) + AIR_METRES;
    Octree tree = {.cell_size = cell_size, .levels = 2, .ground = ground};
    while (ldexpf(cell_size, tree.levels - 2) < reach)
        tree.levels++;
    return tree;
}

// Looks at the few nodes under the box, on the level where they are at least as wide as it is. Past
// the terrain's edge that proves nothing.
static bool is_underground(const Quadtree *ground, Box box) {
    const vec2s leaf = ground->leaf_size;
    int level = 0;
    while (level + 1 < ground->levels &&
           ldexpf(glm_min(leaf.x, leaf.y), level) < box.high.x - box.low.x)
        level++;
    for (int corner = 0; corner < 4; corner++) {
        const float x = ((corner & 1 ? box.high.x : box.low.x) - ground->origin.x) / leaf.x;
        const float z = ((corner & 2 ? box.high.z : box.low.z) - ground->origin.y) / leaf.y;
        const float side = (float)quadtree_side(ground, 0);
        Box land;
        if (x < 0 || z < 0 || x >= side || z >= side ||
            !quadtree_box(ground, (Node){level, (int)x >> level, (int)z >> level}, &land) ||
            box.high.y >= land.low.y)
            return false;
    }
    return true;
}

typedef struct {
    CellList *list;
    const Octree *tree;
    Frustum frustum;
    float margin, distance;
} Gather;

// A node is the cube of `side` cells whose first is `cell`.
static void visit(const Gather *gather, Cell cell, int side, unsigned planes) {
    const float size = gather->tree->cell_size;
    const vec3s low = glms_vec3_scale((vec3s){{(float)cell.x, (float)cell.y, (float)cell.z}}, size);
    const Box box = {glms_vec3_subs(low, gather->margin),
                     glms_vec3_adds(low, (float)side * size + gather->margin)};
    cell.distance = box_distance(box, gather->frustum.eye);
    if (cell.distance >= gather->distance || !frustum_touches_box(&gather->frustum, box, &planes) ||
        is_underground(gather->tree->ground, box))
        return;

    const int half = side / 2;
    if (half > 0) {
        for (int which = 0; which < 8; which++)
            visit(gather,
                  (Cell){.x = cell.x + half * (which & 1),
                         .y = cell.y + half * (which >> 1 & 1),
                         .z = cell.z + half * (which >> 2)},
                  half, planes);
        return;
    }
    CellList *list = gather->list;
    list->cells = reserve(list->cells, &list->capacity, list->count + 1, sizeof(Cell));
    list->cells[list->count++] = cell;
}

void cells_gather(CellList *list, const Octree *tree, const View *view, float margin,
                  float distance) {
    const Gather gather = {.list = list,
                           .tree = tree,
                           .frustum = view_frustum(view, distance),
                           .margin = margin,
                           .distance = distance};
    const int half = 1 << (tree->levels - 2);
    list->count = 0;
    visit(&gather, (Cell){.x = -half, .y = -half, .z = -half}, 2 * half, view->planes);
}

void cell_list_destroy(CellList *list) {
    free(list->cells);
    *list = (CellList){0};
}
