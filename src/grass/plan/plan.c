#include "grass/plan/plan.h"

#include "common/append.h"
#include "gpu/uniforms.h"

#include <string.h>

static const float NEVER = 1e9f; // metres
// Below this a picture is given the detail of one this tall, which costs next to nothing.
enum { FEWEST_LINES = 180 };
// With the most tiles, their masks just fill the 16 MiB that a storage block is sure to hold.
static const uint64_t MOST_POINTS = 24 << 20;
static const float STANDARD_LINES = 720, WIDEST_PIXELS = 3.9f;
static const float BROAD_BLADE = 1.65f; // roots count as no closer than this many widths apart
static const float FEWEST_HEAD_RANKS = 0.25f; // any fewer, and heads would crowd the far field
static const float SMALLEST_PIXELS = 3;       // a blade any shorter than this is left to the ground
// What `auto` lets a view hold, which leaves room under the caps' defaults.
static const float AUTO_TILES = 6000, AUTO_BLADES = 0.6f * MAX_BLADES;

// Of the blades, in the thickest drift.
static float greatest_share(const Style *style, bool with_heads) {
    float share = 0;
    for (const PlantStyle *plant = style->plant; plant < style->plant + MAX_PLANTS; plant++)
        if ((plant->head != HEAD_NONE) == with_heads)
            share += plant->share * glm_lerp(1, THICKEST_DRIFT, plant->patchiness);
    return glm_min(share, 1);
}

// Heads catch the eye, so their plants take early points, which thinning drops last.
static float head_ranks(const Style *style) {
    const float room = glm_max(1 - greatest_share(style, false), 1e-3f);
    return glm_clamp(greatest_share(style, true) / room, FEWEST_HEAD_RANKS, 1);
}

// The metres that `lod.spacing` pixels span where thinning starts.
static float thinning_spacing(const Style *style) {
    const float roots = 1 / sqrtf(glm_max(planted_density(style), 1e-3f));
    // Broad blades stay for longer, because each can be told from the next.
    const float spacing = glm_max(roots, BROAD_BLADE * style->grass.width);
    // So do those of thick and uneven grass, whose clumps have shapes that only blades can show.
    const float thickness = glm_clamp(leaf_area(style) - 1, 0, 4);
    return spacing * sqrtf(1 + 0.8f * thickness * glm_min(style->clump.height, 1));
}

Sight sight_of(const Lens *lens, const double anchor[3], int fewest_lines) {
    return (Sight){local_from_world(lens->eye, anchor),
                   glms_vec3_scale(lens->forward, lens->fixed_distance), lens->perspective,
                   lens->spread / (float)(lens->lines > fewest_lines ? lens->lines : fewest_lines)};
}

SightUniforms sight_uniforms(Sight sight) {
    return (SightUniforms){float3(sight.eye), sight.perspective, float3(sight.fixed_way),
                           sight.pixel_angle};
}

// As far as a blade can be made out, unless the wedge of ground out to there would hold too much.
static float auto_distance(const Style *style, const Lens *lens, Sight sight, float tile_size) {
    float area = AUTO_TILES * tile_size * tile_size;
    if (!style->lod.enabled) area = glm_min(area, AUTO_BLADES / (planted_density(style) + 1e-3f));
    const float half_width = lens->perspective ? 0.5f * glm_max(lens->breadth, lens->spread) : 1;
    return glm_min(style->grass.height / (SMALLEST_PIXELS * sight.pixel_angle),
                   sqrtf(area / half_width));
}

// Every distance comes from a size on screen, so detail follows the picture's size and the lens.
static DetailUniforms choose_detail(const Style *style, const Lens *lens, Sight sight,
                                    float tile_size) {
    const GrassStyle *grass = &style->grass;
    const LodStyle *lod = &style->lod;
    DetailUniforms detail = {.sight = sight_uniforms(sight),
                             .forward = float3(lens->forward),
                             .draw_distance = grass->distance > 0
                                                  ? grass->distance
                                                  : auto_distance(style, lens, sight, tile_size),
                             .thinning_distance = NEVER,
                             .density_scale = grass->density_scale,
                             .cap_distance = NEVER,
                             .far_distance = NEVER,
                             .contrast_distance = NEVER,
                             .head_ranks = head_ranks(style),
                             .plant_reach = grass_reach(style).sideways};
    const float pixel = sight.pixel_angle, standard_pixel = lens->spread / STANDARD_LINES;
    // A curve changes the outline, which must not depend on the picture's size.
    if (lod->fine && grass->shape != SHAPE_TUFT)
        detail.fine_distance = 1 / (lod->fine_length * standard_pixel);
    if (!lod->enabled) return detail;

    detail.draw_distance = glm_min(detail.draw_distance, grass->height / (SMALLEST_PIXELS * pixel));
    detail.thinning_distance = thinning_spacing(style) / (lod->spacing * pixel);
    // A tuft is as wide as it is tall, so both its mesh and its colour show from further off.
    const bool tufts = grass->shape == SHAPE_TUFT;
    detail.contrast_distance =
        grass->width * (tufts ? 2.5f : 1) / (glm_max(lod->fade_width, 1e-3f) * pixel);
    detail.widest_angle = WIDEST_PIXELS * glm_min(pixel, standard_pixel);
    detail.far_distance = (tufts ? 3.7f : 1) / (glm_max(lod->far_length, 1e-3f) * pixel);
    detail.fine_distance = glm_min(detail.fine_distance, 0.7f * detail.far_distance);
    return detail;
}

// Most points are culled, so grass.max_blades is left to the GPU: see passes/cap.h.
static void choose_points(Plan *plan, const Style *style, float size) {
    Thinning thinning = {plan->detail.thinning_distance, NEVER,
                         planted_density(style) * size * size * plan->detail.density_scale};
    const uint64_t wanted = tiles_choose_prefixes(&plan->list, thinning);
    plan->points = (size_t)wanted;
    if (wanted > MOST_POINTS) {
        thinning.cap_distance = plan->detail.cap_distance =
            tiles_fit_budget(&plan->list, thinning, MOST_POINTS);
        plan->points = (size_t)tiles_choose_prefixes(&plan->list, thinning);
    }
    plan->points_dropped = wanted - plan->points;
    plan->most_blades = (size_t)style->grass.max_blades;
    const double records_a_blade =
        1 + glm_min(greatest_share(style, true) / plan->detail.head_ranks, 1);
    plan->capacity =
        (size_t)(fmin((double)plan->points, (double)plan->most_blades) * records_a_blade + 1);
}

// The eye, or where the middle of an orthographic picture meets the ground.
static void find_focus(const Lens *lens, const Pieces *pieces, double focus[3]) {
    memcpy(focus, lens->eye, sizeof lens->eye);
    if (lens->perspective) return;
    const vec4s middle = glms_mat4_inv(lens->clip_from_eye).col[3];
    const vec3s forward = lens->forward;
    const vec3s aside =
        glms_vec3_muladds(forward, -glms_vec3_dot(glms_vec3(middle), forward), glms_vec3(middle));
    for (int axis = 0; axis < 3; axis++)
        focus[axis] += aside.raw[axis];
    for (int step = 0; step < 4 && pieces->count > 0 && fabsf(forward.y) > 0.05f; step++) {
        const Piece *under = piece_under(pieces, focus[0], focus[2]);
        const double along =
            (piece_height(under ? under : pieces->list[0], focus[0], focus[2]) - focus[1]) /
            forward.y;
        for (int axis = 0; axis < 3; axis++)
            focus[axis] += along * forward.raw[axis];
    }
}

void plan_gather(Heap *heap, Plan *plan, const Field *field, const Style *style,
                 const ViewLenses *view) {
    Gather *gather = &plan->gather;
    double focus[3];
    find_focus(&view->detail, &field->pieces, focus);
    for (int axis = 0; axis < 3; axis++)
        gather->anchor[axis] = (double)ANCHOR_STEP * round(focus[axis] / (double)ANCHOR_STEP);
    gather->pieces = &field->pieces;
    gather->frustum = lens_frustum(&view->cull, gather->anchor);
    gather->planes = style->cull.frustum ? ALL_PLANES : 0;
    gather->sight = sight_of(&view->detail, gather->anchor, FEWEST_LINES);
    gather->focus = local_from_world(focus, gather->anchor);
    gather->reach = grass_reach(style);
    gather->slack = view->ground_error * gather->sight.pixel_angle;

    plan->detail = choose_detail(style, &view->detail, gather->sight, field->points.size);
    for (int side = 0; side < 4 && gather->planes; side++) {
        vec4s plane = gather->frustum.planes[side];
        plane.w -= glms_vec3_dot(glms_vec3(plane), gather->frustum.eye);
        plan->detail.sides[side] = float4(plane);
    }
    gather->distance = plan->detail.draw_distance;
    tiles_gather(heap, &plan->list, gather);
}

void plan_occlude(Plan *plan, const CullStyle *cull, const Lens *lens) {
    Horizon *horizon = &plan->horizon;
    horizon->hides = false;
    if (cull->occlusion && lens->perspective)
        horizon_start(horizon, &plan->gather, plan->gather.distance);
    plan->tiles_hidden = horizon_cull(horizon, &plan->list, &plan->plant_horizon);
    plan->detail.horizon_eye = float3(horizon->eye);
    plan->detail.ring_growth = horizon->hides ? horizon->ring_growth : 0;
}

static uint32_t batches_in(const Tile *tile) {
    return (tile->points + BATCH_SIZE - 1) / BATCH_SIZE;
}

// Only each tile's prefix is dispatched, so a far tile costs one or two batches. A piece's batches
// lie together, because its maps are bound for them, and nearer pieces come first.
static void list_batches(Plan *plan, size_t piece_count) {
    const Tile *tiles = plan->list.tiles;
    const BatchSpan UNPLACED = {UINT32_MAX, 0};
    for (size_t i = 0; i < piece_count; i++)
        plan->spans[i] = UNPLACED;
    for (size_t i = 0; i < plan->list.count; i++)
        plan->spans[tiles[i].piece].end += batches_in(&tiles[i]);
    for (size_t i = 0; i < plan->list.count; i++) {
        BatchSpan *span = &plan->spans[tiles[i].piece];
        if (span->first == UNPLACED.first) {
            const uint32_t first = (uint32_t)plan->batch_count;
            plan->batch_count += span->end;
            *span = (BatchSpan){first, first};
        }
        for (uint32_t point = 0; point < tiles[i].points; point += BATCH_SIZE)
            plan->batches[span->end++] =
                (Batch){((Uint)tiles[i].x & 0xffffu) | (Uint)tiles[i].z << 16, point,
                        tiles[i].clearance_page};
    }
}

void plan_batches(Heap *heap, Plan *plan, const Field *field, const Style *style) {
    plan->tiles_visible = plan->list.count;
    // If the cap bites, the grass ends softly where the dropped tiles begin.
    const float first_dropped = tiles_sort_and_cap(&plan->list, (size_t)style->grass.max_tiles);
    if (plan->gather.sight.perspective)
        plan->detail.draw_distance =
            glm_min(plan->detail.draw_distance, glm_max(first_dropped, field->points.size));
    choose_points(plan, style, field->points.size);
    plan->batch_count = 0;
    if (heap_grow(heap, &plan->spans, &plan->span_capacity, field->pieces.count,
                  sizeof(BatchSpan)) &&
        heap_grow(heap, &plan->batches, &plan->batch_capacity,
                  plan->points / BATCH_SIZE + plan->list.count + 1, sizeof(Batch)))
        list_batches(plan, field->pieces.count);
}

void plan_destroy(Heap *heap, Plan *plan) {
    heap_give_back(heap, plan->list.tiles);
    heap_give_back(heap, plan->batches);
    heap_give_back(heap, plan->spans);
}
