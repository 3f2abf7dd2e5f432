#include "base/geometry/quadtree.h"

#include <assert.h>

Quadtree quadtree_create(Heap *heap, vec2s origin, vec2s leaf_size, int side) {
    Quadtree tree = {.origin = origin, .leaf_size = leaf_size, .side = side};
    for (size_t across = 0; across != 1; tree.levels++) {
        assert(tree.levels < QUADTREE_MAX_LEVELS);
        across = (size_t)quadtree_side(&tree, tree.levels);
        tree.heights[tree.levels] = heap_take(heap, across * across, sizeof(Range));
        if (tree.heights[tree.levels]) continue;
        quadtree_destroy(heap, &tree);
        break;
    }
    return tree;
}

void quadtree_destroy(Heap *heap, Quadtree *tree) {
    for (int level = 0; level < tree->levels; level++)
        heap_give_back(heap, tree->heights[level]);
    *tree = (Quadtree){0};
}

static vec2s corner(const Quadtree *tree, int level, int x, int z) {
    return (vec2s){{tree->origin.x + (float)(x << level) * tree->leaf_size.x,
                    tree->origin.y + (float)(z << level) * tree->leaf_size.y}};
}

static Range range_of(const Quadtree *tree, Node node) {
    const int side = quadtree_side(tree, node.level);
    return node.x < side && node.z < side ? tree->heights[node.level][quadtree_index(tree, node)]
                                          : NO_NODE;
}

static Range merged(Range a, Range b) {
    return (Range){glm_min(a.low, b.low), glm_max(a.high, b.high)};
}

typedef struct {
    Quadtree *tree;
    int level;
    Rect nodes;
    LeafBounds *bounds;
    const void *context;
} Survey;

static void measure_row(void *data, int row) {
    const Survey *survey = data;
    const Quadtree *tree = survey->tree;
    Node node = {survey->level, survey->nodes.left, survey->nodes.top + row};
    for (; node.x < survey->nodes.right; node.x++) {
        Range range = NO_NODE;
        if (node.level == 0)
            range = survey->bounds(survey->context, corner(tree, 0, node.x, node.z),
                                   corner(tree, 0, node.x + 1, node.z + 1));
        for (int which = 0; node.level > 0 && which < 4; which++)
            range = merged(range, range_of(tree, node_child(node, which)));
        tree->heights[node.level][quadtree_index(tree, node)] = range;
    }
}

void quadtree_measure(Quadtree *tree, Rect leaves, LeafBounds *bounds, const void *context,
                      Jobs jobs) {
    for (Survey survey = {tree, 0, leaves, bounds, context}; survey.level < tree->levels;
         survey.level++) {
        const Rect nodes = survey.nodes;
        jobs_run(jobs, measure_row, &survey, nodes.bottom - nodes.top);
        survey.nodes =
            (Rect){nodes.left / 2, nodes.top / 2, (nodes.right + 1) / 2, (nodes.bottom + 1) / 2};
    }
}

bool quadtree_box(const Quadtree *tree, Node node, Box *box) {
    const Range range = range_of(tree, node);
    const vec2s from = corner(tree, node.level, node.x, node.z);
    const vec2s to = corner(tree, node.level, node.x + 1, node.z + 1);
    *box = (Box){{{from.x, range.low, from.y}}, {{to.x, range.high, to.y}}};
    return range.low <= range.high;
}

Rect quadtree_leaves(const Quadtree *tree, vec2s from, vec2s to) {
    const float most = (float)tree->side - 1;
    const vec2s first =
        glms_vec2_clamp(glms_vec2_div(glms_vec2_sub(from, tree->origin), tree->leaf_size), 0, most);
    const vec2s last =
        glms_vec2_clamp(glms_vec2_div(glms_vec2_sub(to, tree->origin), tree->leaf_size), 0, most);
    return (Rect){(int)first.x, (int)first.y, (int)last.x + 1, (int)last.y + 1};
}

Range quadtree_range(const Quadtree *tree, vec2s from, vec2s to) {
    const Rect leaves = quadtree_leaves(tree, from, to);
    Range range = NO_NODE;
    for (int z = leaves.top; z < leaves.bottom; z++)
        for (int x = leaves.left; x < leaves.right; x++)
            range = merged(range, tree->heights[0][quadtree_index(tree, (Node){0, x, z})]);
    return range;
}

static Range relief_bounds(const void *context, vec2s from, vec2s to) {
    const Heightfield *ground = context;
    const vec2s spacing = heightfield_spacing(ground);
    if (from.x > (ground->size.x - spacing.x) / 2 || from.y > (ground->size.y - spacing.y) / 2)
        return NO_NODE;
    return heightfield_range(ground, from, to);
}

Quadtree relief_create(Heap *heap, const Heightfield *ground, int cells, Jobs jobs) {
    int side = 1;
    while (side * cells < ground->columns - 1 || side * cells < ground->rows - 1)
        side *= 2;
    Quadtree tree =
        quadtree_create(heap, glms_vec2_scale(ground->size, -0.5f),
                        glms_vec2_scale(heightfield_spacing(ground), (float)cells), side);
    quadtree_measure(&tree, (Rect){0, 0, side, side}, relief_bounds, ground, jobs);
    return tree;
}

void relief_update(Quadtree *relief, const Heightfield *ground, vec2s from, vec2s to, Jobs jobs) {
    quadtree_measure(relief, quadtree_leaves(relief, from, to), relief_bounds, ground, jobs);
}
