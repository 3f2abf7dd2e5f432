#include "render/grass_plan.h"

#include <time.h>

static const float NEVER = 1e9f; // metres
static const float STANDARD_LINES = 720, WIDEST_PIXELS = 3.9f;
static const float BROAD_BLADE = 1.75f;    // roots count as no closer than this many widths apart
static const float GRAIN_HEIGHTS = 200;    // of the grass, as a distance
static const float SMALLEST_PIXELS = 1.5f; // a blade any shorter than this is left to the ground

static double now_ms(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec * 1e-6;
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
                             .far_distance = NEVER,
                             .contrast_distance = NEVER,
                             .grain_distance = GRAIN_HEIGHTS * grass->height,
                             .plant_reach = grass_reach(frame->settings).sideways};
    for (int side = 0; side < 4 && view->planes; side++)
        detail.sides[side] = float4(frustum.planes[side]);

    const float pixel = view->pixel_angle,
                standard_pixel = 2 * tanf(view->camera.fov / 2) / STANDARD_LINES;
    // A curve changes the outline, which must not depend on the picture's size.
    if (lod->fine && grass->shape != SHAPE_TUFT)
        detail.fine_distance = 1 / (lod->fine_length * standard_pixel);
    if (!lod->enabled) return detail;

    const float root_spacing = 1 / sqrtf(glm_max(planted_density(frame->settings), 1e-3f));
    detail.draw_distance = glm_min(grass->distance, grass->height / (SMALLEST_PIXELS * pixel));
    // Broad blades stay for longer, because each can be told from the next.
    detail.thinning_distance =
        glm_max(root_spacing, BROAD_BLADE * grass->width) / (lod->spacing * pixel);
    detail.contrast_distance = grass->width / (glm_max(lod->fade_width, 1e-3f) * pixel);
    detail.widest_angle = WIDEST_PIXELS * glm_min(pixel, standard_pixel);
    detail.far_distance = 1 / (glm_max(lod->far_length, 1e-3f) * pixel);
    detail.fine_distance = glm_min(detail.fine_distance, 0.7f * detail.far_distance);
    return detail;
}

static float share_with_heads(const Settings *settings) {
    float share = 0;
    for (int i = 0; i < MAX_PLANTS; i++)
        if (settings->plant[i].head != HEAD_NONE) share += settings->plant[i].share;
    return glm_min(4 * share, 1); // the thickest drift has four times the share
}

// Over the budget, the far field thins: the same way every frame, and with no edge.
static void fit_blade_buffer(GrassPlan *plan, const Frame *frame) {
    const float size = frame->field->points.size;
    const float full = planted_density(frame->settings) * size * size * plan->detail.density_scale;
    const size_t most = (size_t)frame->settings->grass.max_blades;
    const double records_a_point = 1 + share_with_heads(frame->settings);
    const size_t budget = (size_t)((double)most / records_a_point);
    const size_t wanted = tiles_choose_prefixes(&plan->list, plan->detail.thinning_distance, full);
    plan->points = wanted;
    if (wanted > budget) {
        plan->detail.thinning_distance =
            tiles_fit_budget(&plan->list, plan->detail.thinning_distance, full, budget);
        plan->points = tiles_choose_prefixes(&plan->list, plan->detail.thinning_distance, full);
    }
    plan->points_dropped = wanted - plan->points;
    plan->capacity = (size_t)fmin((double)plan->points * records_a_point + 1, (double)most);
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
    fit_blade_buffer(plan, frame);
    plan->occlusion_ms = settings->cull.occlusion ? (float)(culled - gathered) : 0;
    plan->gather_ms = (float)(gathered - started + now_ms() - culled);
}

void grass_plan_destroy(GrassPlan *plan) {
    tile_list_destroy(&plan->list);
}
