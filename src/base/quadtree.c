#include "base/quadtree.h"

#include "base/memory.h"

#include <assert.h>

static vec2s corner(const Quadtree *tree, int level, int x, int z) {
    return (vec2s){{tree->origin.x + (float)(x << level) * tree->leaf_size.x,
                    tree->origin.y + (float)(z << level) * tree->leaf_size.y}};
}

static Range merge_children(const Quadtree *tree, Node node) {
    Range merged = NO_NODE;
    for (int which = 0; which < 4; which++) {
        const Node child = node_child(node, which);
        const Range range = tree->heights[child.level][quadtree_index(tree, child)];
        merged = (Range){glm_min(merged.low, range.low), glm_max(merged.high, range.high)};
    }
    return merged;
}

Quadtree quadtree_create(vec2s origin, vec2s leaf_size, int side, LeafBounds *bounds,
                         const void *context) {
    Quadtree tree = {.origin = origin, .leaf_size = leaf_size};
    while (side >> tree.levels)
        tree.levels++;
    assert(tree.levels <= QUADTREE_MAX_LEVELS);
    for (int level = 0; level < tree.levels; level++, side /= 2) {
        Range *ranges = tree.heights[level] = allocate((size_t)side * (size_t)side, sizeof *ranges);
#pragma omp parallel for
        for (int z = 0; z < side; z++)
            for (int x = 0; x < side; x++)
                ranges[(size_t)z * (size_t)side + (size_t)x] =
                    level > 0
                        ? merge_children(&tree, (Node){level, x, z})
                        : bounds(context, corner(&tree, 0, x, z), corner(&tree, 0, x + 1, z + 1));
    }
    return tree;
}

void quadtree_destroy(Quadtree *tree) {
    for (int level = 0; level < tree->levels; level++)
        free(tree->heights[level]);
    *tree = (Quadtree){0};
}

bool quadtree_box(const Quadtree *tree, Node node, Box *box) {
    const Range range = tree->heights[node.level][quadtree_index(tree, node)];
    const vec2s from = corner(tree, node.level, node.x, node.z);
    const vec2s to = corner(tree, node.level, node.x + 1, node.z + 1);
    *box = (Box){{{from.x, range.low, from.y}}, {{to.x, range.high, to.y}}};
    return range.low <= range.high;
}

Range quadtree_range(const Quadtree *tree, vec2s from, vec2s to) {
    const float most = (float)quadtree_side(tree, 0) - 1;
    const vec2s first =
        glms_vec2_clamp(glms_vec2_div(glms_vec2_sub(from, tree->origin), tree->leaf_size), 0, most);
    const vec2s last =
        glms_vec2_clamp(glms_vec2_div(glms_vec2_sub(to, tree->origin), tree->leaf_size), 0, most);
    Range range = NO_NODE;
    for (int z = (int)first.y; z <= (int)last.y; z++)
        for (int x = (int)first.x; x <= (int)last.x; x++) {
            const Range leaf = tree->heights[0][quadtree_index(tree, (Node){0, x, z})];
            range = (Range){glm_min(range.low, leaf.low), glm_max(range.high, leaf.high)};
        }
    return range;
}
