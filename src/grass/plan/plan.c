#include "grass/plan/plan.h"

#include <time.h>

static const float NEVER = 1e9f; // metres
// With the most tiles, their masks just fill the 16 MiB that a storage block is sure to hold.
static const uint64_t MOST_POINTS = 24 << 20;
static const float STANDARD_LINES = 720, WIDEST_PIXELS = 3.9f;
static const float BROAD_BLADE = 1.65f; // roots count as no closer than this many widths apart
static const float FEWEST_HEAD_RANKS = 0.25f; // any fewer, and heads would crowd the far field
static const float GRAIN_HEIGHTS = 200;       // of the grass, as a distance
static const float SMALLEST_PIXELS = 1.5f;    // a blade any shorter than this is left to the ground

static double now_ms(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
}

// Of the blades, in the thickest drift.
static float greatest_share(const Settings *settings, bool with_heads) {
    float share = 0;
    for (const PlantSettings *plant = settings->plant; plant < settings->plant + MAX_PLANTS;
         plant++)
        if ((plant->head != HEAD_NONE) == with_heads)
            share += plant->share * glm_lerp(1, THICKEST_DRIFT, plant->patchiness);
    return glm_min(share, 1);
}

// Heads catch the eye, so their plants take early points, which thinning drops last.
static float head_ranks(const Settings *settings) {
    const float room = glm_max(1 - greatest_share(settings, false), 1e-3f);
    return glm_clamp(greatest_share(settings, true) / room, FEWEST_HEAD_RANKS, 1);
}

// The metres that `lod.spacing` pixels span where thinning starts.
static float thinning_spacing(const Settings *settings) {
    const float roots = 1 / sqrtf(glm_max(planted_density(settings), 1e-3f));
    // Broad blades stay for longer, because each can be told from the next.
    const float spacing = glm_max(roots, BROAD_BLADE * settings->grass.width);
    // So do those of thick and uneven grass, whose clumps have shapes that only blades can show.
    const float thickness = glm_clamp(leaf_area(&settings->grass) - 1, 0, 4);
    return spacing * sqrtf(1 + 0.8f * thickness * glm_min(settings->clump.height, 1));
}

// Every distance comes from a size on screen, so detail follows the picture's size and the lens.
static DetailUniforms choose_detail(const Frame *frame, const View *view) {
    const GrassSettings *grass = &frame->settings->grass;
    const LodSettings *lod = &frame->settings->lod;
    const Frustum frustum = frustum_create(&view->camera, view->aspect, grass->distance);
    DetailUniforms detail = {.eye = float3(view->camera.position),
                             .pixel_angle = view->pixel_angle,
                             .forward = float3(camera_axes(&view->camera).forward),
                             .draw_distance = grass->distance,
                             .thinning_distance = NEVER,
                             .density_scale = grass->density_scale * (1 - frame->density_cut),
                             .cap_distance = NEVER,
                             .clearance_side = frame->field->clearance.side,
                             .far_distance = NEVER,
                             .contrast_distance = NEVER,
                             .grain_distance = GRAIN_HEIGHTS * grass->height,
                             .head_ranks = head_ranks(frame->settings),
                             .plant_reach = grass_reach(frame->settings).sideways};
    for (int side = 0; side < 4 && view->planes; side++)
        detail.sides[side] = float4(frustum.planes[side]);

    const float pixel = view->pixel_angle,
                standard_pixel = 2 * tanf(view->camera.fov / 2) / STANDARD_LINES;
    // A curve changes the outline, which must not depend on the picture's size.
    if (lod->fine && grass->shape != SHAPE_TUFT)
        detail.fine_distance = 1 / (lod->fine_length * standard_pixel);
    if (!lod->enabled) return detail;

    detail.draw_distance = glm_min(grass->distance, grass->height / (SMALLEST_PIXELS * pixel));
    detail.thinning_distance = thinning_spacing(frame->settings) / (lod->spacing * pixel);
    detail.contrast_distance = grass->width / (glm_max(lod->fade_width, 1e-3f) * pixel);
    detail.widest_angle = WIDEST_PIXELS * glm_min(pixel, standard_pixel);
    detail.far_distance = 1 / (glm_max(lod->far_length, 1e-3f) * pixel);
    detail.fine_distance = glm_min(detail.fine_distance, 0.7f * detail.far_distance);
    return detail;
}

// Most points are culled, so grass.max_blades is left to the GPU: see grass_cap.h.
static void choose_points(GrassPlan *plan, const Frame *frame) {
    const float size = frame->field->points.size;
    Thinning thinning = {plan->detail.thinning_distance, NEVER,
                         planted_density(frame->settings) * size * size *
                             plan->detail.density_scale};
    const uint64_t wanted = tiles_choose_prefixes(&plan->list, thinning);
    plan->points = (size_t)wanted;
    if (wanted > MOST_POINTS) {
        thinning.cap_distance = plan->detail.cap_distance =
            tiles_fit_budget(&plan->list, thinning, MOST_POINTS);
        plan->points = (size_t)tiles_choose_prefixes(&plan->list, thinning);
    }
    plan->points_dropped = wanted - plan->points;
    plan->most_blades = (size_t)frame->settings->grass.max_blades;
    const double records_a_blade =
        1 + glm_min(greatest_share(frame->settings, true) / plan->detail.head_ranks, 1);
    plan->capacity =
        (size_t)(fmin((double)plan->points, (double)plan->most_blades) * records_a_blade + 1);
}

static void find_clearance_pages(TileList *list, const Field *field) {
    const int middle = quadtree_side(&field->tiles, 0) / 2;
    for (size_t i = 0; field->clearance.page_count > 0 && i < list->count; i++) {
        Tile *tile = &list->tiles[i];
        tile->clearance_page = field->clearance.pages[quadtree_index(
            &field->tiles, (Node){0, tile->x + middle, tile->z + middle})];
    }
}

void grass_plan(GrassPlan *plan, const Frame *frame) {
    const Settings *settings = frame->settings;
    const View view = frame_cull_view(frame);
    const Reach reach = grass_reach(settings);
    const double started = now_ms();
    plan->detail = choose_detail(frame, &view);
    const float distance = plan->detail.draw_distance;
    tiles_gather(&plan->list, &frame->field->tiles, &view, reach, distance);

    const double gathered = now_ms();
    plan->horizon.hides = false;
    plan->tiles_hidden =
        settings->cull.occlusion
            ? horizon_cull(&plan->horizon, &plan->list, frame->field, &view, reach, distance)
            : 0;
    plan->detail.ring_growth = plan->horizon.hides ? plan->horizon.ring_growth : 0;
    plan->tiles_visible = plan->list.count;

    const double culled = now_ms();
    // If the cap bites, the grass ends softly where the dropped tiles begin.
    const float first_dropped = tiles_sort_and_cap(&plan->list, (size_t)settings->grass.max_tiles);
    plan->detail.draw_distance =
        glm_min(distance, glm_max(first_dropped, frame->field->points.size));
    choose_points(plan, frame);
    find_clearance_pages(&plan->list, frame->field);
    plan->occlusion_ms = settings->cull.occlusion ? (float)(culled - gathered) : 0;
    plan->gather_ms = (float)(gathered - started + now_ms() - culled);
}

void grass_plan_destroy(GrassPlan *plan) {
    tile_list_destroy(&plan->list);
}
