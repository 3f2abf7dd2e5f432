// What a host can ask about the view, and about what was drawn.
#include "grass/instance.h"

static bool is_planned(const Sward *sward) {
    return sward && sward->progress >= VIEW_PLANNED;
}

SwardReach sward_reach(const Sward *sward) {
    if (!sward) return (SwardReach){0};
    const DetailUniforms *detail = &sward->plan.detail;
    const unsigned features = sward->shaders.features;
    return (SwardReach){detail->draw_distance, detail->draw_distance,
                        !(features & (FEATURE_BARE_GROUND | FEATURE_PRESSES | FEATURE_DEBUG)),
                        features & FEATURE_BARE_GROUND};
}

// From the host's space to local space.
static vec3s host_origin(const Sward *sward) {
    return local_from_world(sward->lenses.origin, sward->plan.gather.anchor);
}

// Half the side of the square that holds all the ground.
static float ground_radius(const Pieces *pieces) {
    double widest = 0;
    for (int axis = 0; axis < 2; axis++) {
        double low = INFINITY, high = -INFINITY;
        for (size_t i = 0; i < pieces->count; i++) {
            low = fmin(low, pieces->list[i]->centre[2 * axis] - pieces->list[i]->size[axis] / 2);
            high = fmax(high, pieces->list[i]->centre[2 * axis] + pieces->list[i]->size[axis] / 2);
        }
        widest = fmax(widest, high - low);
    }
    return (float)widest / 2;
}

bool sward_is_hidden(Sward *sward, const float low[3], const float high[3]) {
    if (!is_planned(sward) || !sward->style.cull.occlusion || !sward->lenses.cull.perspective ||
        !low || !high || !floats_within(low, 3, 2 * WORLD_REACH) ||
        !floats_within(high, 3, 2 * WORLD_REACH))
        return false;
    if (!sward->far_horizon_started)
        horizon_start(&sward->far_horizon, &sward->plan.gather,
                      ground_radius(&sward->field.pieces));
    sward->far_horizon_started = true;
    const Box box = {{{low[0], low[1], low[2]}}, {{high[0], high[1], high[2]}}};
    return horizon_hides(&sward->far_horizon, box_moved(box, host_origin(sward)), (Reach){0});
}

SwardStats sward_stats(Sward *sward, bool wait) {
    if (!sward) return (SwardStats){0};
    const Plan *plan = &sward->plan;
    const GlState state = gl_borrow(BORROW_TO_UPLOAD);
    const AppendCounts counts = append_counts(&sward->gpu, &sward->cull.append, wait);
    gl_give_back(&state);
    const ListMeshes meshes = meshes_in_use(sward);
    SwardStats stats = {.tiles_visible = (uint32_t)plan->tiles_visible,
                        .tiles_drawn = (uint32_t)plan->list.count,
                        .tiles_hidden = (uint32_t)plan->tiles_hidden,
                        .blades_tested = (uint32_t)plan->points,
                        .blades_drawn = counts.total - counts.items[LIST_HEAD],
                        .blades_dropped = plan->points_dropped + counts.dropped,
                        .triangles = count_triangles(&meshes, &counts),
                        .presses_stamped =
                            sward->press.current ? (uint32_t)sward->press.stamped : 0,
                        .gpu_bytes = sward->gpu.bytes,
                        .ground_bytes = press_bytes(&sward->press)};
    for (size_t i = 0; i < sward->field.pieces.count; i++)
        stats.ground_bytes +=
            ground_at(&sward->field, i)->heights.bytes + ground_at(&sward->field, i)->slopes.bytes;
    return stats;
}

size_t sward_read_blades(Sward *sward, SwardBlade *blades, size_t capacity) {
    if (!sward || !blades || !sward->drawn.has_records) return 0;
    const GlState state = gl_borrow(BORROW_TO_UPLOAD);
    const size_t count = grass_read_blades(&sward->gpu, &sward->cull, sward->drawn.stride,
                                           sward->drawn.anchor, blades, capacity);
    gl_give_back(&state);
    return count;
}

typedef struct {
    SwardNodeVisitor *visit;
    void *user;
    vec3s to_host;
} Visit;

static void tell(const Visit *visit, SwardNodeFate fate, Box box) {
    box = box_moved(box, visit->to_host);
    visit->visit(visit->user, fate, box.low.raw, box.high.raw);
}

static void tell_of_node(void *context, Box box, bool gathered) {
    tell(context, gathered ? SWARD_TILE_DROPPED : SWARD_NODE_CULLED, box);
}

void sward_visit_nodes(const Sward *sward, SwardNodeVisitor *visit, void *user) {
    if (!is_planned(sward) || !visit) return;
    Visit context = {visit, user, glms_vec3_negate(host_origin(sward))};
    tiles_visit(&sward->plan.gather, tell_of_node, &context);
    const float size = sward->field.points.size;
    for (size_t i = 0; i < sward->plan.list.count; i++) {
        const Tile *tile = &sward->plan.list.tiles[i];
        const float x = (float)tile->x * size, z = (float)tile->z * size;
        tell(&context, SWARD_TILE_KEPT,
             (Box){{{x, tile->bounds.low.y, z}}, {{x + size, tile->bounds.high.y, z + size}}});
    }
}

unsigned sward_noise_texture(const Sward *sward) {
    return sward ? sward->maps.noise.id : 0;
}
