#include "demo/world/terrain_chunks.h"

#include "demo/platform/threads.h"
#include "io/files/memory.h"

#include <string.h>

// Under grass the ground keeps every cell that is this wide on screen, whatever its error.
static const float GRASS_CELL_PIXELS = 12;
static const float SLIVER_PIXELS = 2; // a cell's height on screen
static const float FLAT_METRES = 1e-4f;

// The furthest that a node's surface strays from that of the level below.
static float error_from_children(const Heightfield *ground, Node node) {
    const int step = 1 << (node.level - 1), span = CHUNK_CELLS << node.level;
    float error = 0;
    for (int z = node.z * span; z <= (node.z + 1) * span && z - step < ground->rows - 1; z += step)
        for (int x = node.x * span; x <= (node.x + 1) * span && x - step < ground->columns - 1;
             x += step) {
            const int column = x < ground->columns ? x : ground->columns - 1;
            const int row = z < ground->rows ? z : ground->rows - 1;
            const float height =
                ground->heights[(size_t)row * (size_t)ground->columns + (size_t)column];
            const float drawn =
                heightfield_level_height(ground, (float)column, (float)row, node.level);
            error = glm_max(error, fabsf(drawn - height));
        }
    return error;
}

static void measure_level(TerrainChunks *chunks, const Heightfield *ground, int level) {
    const Quadtree *tree = &chunks->tree;
    const int side = quadtree_side(tree, level);
    chunks->errors[level] = allocate((size_t)side * (size_t)side, sizeof(float));
    if (level == 0) return;
#pragma omp parallel for
    for (int z = 0; z < side; z++)
        for (int x = 0; x < side; x++) {
            const Node node = {level, x, z};
            float *error = &chunks->errors[level][quadtree_index(tree, node)];
            for (int which = 0; which < 4; which++)
                *error = glm_max(
                    *error,
                    chunks->errors[level - 1][quadtree_index(tree, node_child(node, which))]);
            *error += error_from_children(ground, node);
        }
}

TerrainChunks terrain_chunks_create(const Heightfield *ground) {
    TerrainChunks chunks = {.tree =
                                relief_create(endless_heap(), ground, CHUNK_CELLS, all_cores())};
    for (int level = 0; level < chunks.tree.levels; level++)
        measure_level(&chunks, ground, level);
    return chunks;
}

void terrain_chunks_destroy(TerrainChunks *chunks) {
    for (int level = 0; level < chunks->tree.levels; level++)
        free(chunks->errors[level]);
    quadtree_destroy(endless_heap(), &chunks->tree);
}

typedef struct {
    const TerrainChunks *chunks;
    const View *view;
    Frustum frustum;
    float grass_distance, near_distance;
    ChunkSelection *selection;
} Walk;

static bool too_coarse(const Walk *walk, Node node, float distance) {
    const Quadtree *tree = &walk->chunks->tree;
    const float error = walk->chunks->errors[node.level][quadtree_index(tree, node)];
    const float pixel = distance * walk->view->pixel_angle;
    const float cell =
        glm_min(tree->leaf_size.x, tree->leaf_size.y) * (float)(1 << node.level) / CHUNK_CELLS;
    if (error < FLAT_METRES) return false;
    return error > TERRAIN_TOLERANCE_PIXELS * pixel ||
           (distance < walk->grass_distance && cell > GRASS_CELL_PIXELS * pixel);
}

static void record_level(const Walk *walk, Node node) {
    const size_t side = (size_t)quadtree_side(&walk->chunks->tree, 0),
                 span = (size_t)1 << node.level;
    for (size_t row = (size_t)node.z * span; row < (size_t)(node.z + 1) * span; row++)
        memset(walk->selection->levels + row * side + (size_t)node.x * span, node.level, span);
}

static ChunkList *list_for(const Walk *walk, Box box, float distance) {
    if (distance < walk->near_distance) return &walk->selection->near;
    const float steepness = fabsf(walk->frustum.eye.y - box.low.y) / distance;
    const float height_seen = box.high.y - box.low.y + steepness * (box.high.x - box.low.x);
    const bool slivers =
        box.high.x - box.low.x < distance &&
        height_seen < SLIVER_PIXELS * CHUNK_CELLS * walk->view->pixel_angle * distance;
    return slivers ? &walk->selection->slivers : &walk->selection->far;
}

static void visit(const Walk *walk, Node node, unsigned planes, bool in_view) {
    Box ground;
    if (!quadtree_box(&walk->chunks->tree, node, &ground)) return;
    Box box = ground;
    const float distance = box_distance(box, walk->frustum.eye);
    // Skirts hang below a chunk, to hide cracks where it meets one of another level.
    const float skirt = 2 * TERRAIN_TOLERANCE_PIXELS * walk->view->pixel_angle *
                        (distance + glms_vec3_distance(box.low, box.high));
    box.low.y -= skirt;
    in_view = in_view && frustum_touches_box(&walk->frustum, box, &planes);
    // Chunks out of view get a level too: a blade can be in view while its ground is not.
    if (too_coarse(walk, node, distance)) {
        const vec3s centre = glms_vec3_center(box.low, box.high), eye = walk->frustum.eye;
        const int nearest = (eye.x > centre.x) + 2 * (eye.z > centre.z);
        for (int which = 0; which < 4; which++)
            visit(walk, node_child(node, which ^ nearest), planes, in_view);
        return;
    }
    record_level(walk, node);
    if (!in_view) return;
    ChunkList *list = list_for(walk, ground, distance);
    list->chunks = reserve(list->chunks, &list->capacity, list->count + 1, sizeof(Chunk));
    list->chunks[list->count++] = (Chunk){node.x, node.z, node.level, 0};
}

static void hang_skirts(const Quadtree *tree, const uint8_t *levels, ChunkList *list) {
    static const int STEPS[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    for (Chunk *chunk = list->chunks; chunk < list->chunks + list->count; chunk++)
        for (int side = 0; side < 4; side++) {
            const int x = chunk->x + STEPS[side][0], z = chunk->z + STEPS[side][1];
            const int across = quadtree_side(tree, chunk->level);
            if (x < 0 || z < 0 || x >= across || z >= across) continue;
            const Node leaf = {0, x << chunk->level, z << chunk->level};
            if (quadtree_box(tree, leaf, &(Box){0}) &&
                levels[quadtree_index(tree, leaf)] != chunk->level)
                chunk->skirts |= 1 << side;
        }
}

void terrain_chunks_select(const TerrainChunks *chunks, const View *view, float grass_distance,
                           float near_distance, ChunkSelection *selection) {
    const Quadtree *tree = &chunks->tree;
    const size_t side = (size_t)quadtree_side(tree, 0);
    selection->levels = reserve(selection->levels, &selection->levels_capacity, side * side, 1);
    selection->near.count = selection->far.count = selection->slivers.count = 0;
    const Walk walk = {chunks,         view,          view_frustum(view, FLT_MAX),
                       grass_distance, near_distance, selection};
    visit(&walk, quadtree_root(tree), view->planes, true);
    hang_skirts(tree, selection->levels, &selection->near);
    hang_skirts(tree, selection->levels, &selection->far);
    hang_skirts(tree, selection->levels, &selection->slivers);
}

void chunk_selection_destroy(ChunkSelection *selection) {
    free(selection->near.chunks);
    free(selection->far.chunks);
    free(selection->slivers.chunks);
    free(selection->levels);
}
