#include "demo/render/renderer.h"

#include "demo/actors/actor_mesh.h"
#include "demo/render/lightmap.h"
#include "demo/render/outlines.h"
#include "demo/render/post.h"
#include "demo/render/shadow.h"
#include "demo/render/sky.h"
#include "demo/render/terrain.h"
#include "demo/render/weather.h"
#include "gpu/target.h"
#include "gpu/timer.h"
#include "grass/passes/cull.h"
#include "grass/passes/draw.h"
#include "grass/passes/field_maps.h"
#include "grass/passes/press.h"
#include "grass/passes/tuft_draw.h"

#include <assert.h>

// MSAA is lowered to keep a picture within this many samples, which is 512 MiB.
static const double MOST_SAMPLES = 1 << 26;

// Between passes the depth test is on with GL_LESS and writes, and blending and face culling are
// off. A pass that changes any of that puts it back.
struct Renderer {
    Gpu gpu;
    unsigned features; // that the programs are built for
    bool has_player;

    Timer timer;
    Buffer frame_block;
    Target scene, resolved;

    FieldMaps maps;
    GrassPlan plan;
    ChunkSelection chunks;
    Horizon far_horizon;
    ListMeshes meshes;
    Mesh actors;

    GrassCull grass_cull;
    GrassDraw grass_draw;
    TuftDraw tufts;
    TramplePass trample;
    TerrainPass terrain;
    SkyPass sky;
    Solids solids;
    Shadows shadows;
    Lightmap lightmap;
    WeatherPass weather;
    Outlines outlines;
    PostPass post;
};

static unsigned features_of(const Renderer *renderer, const World *world) {
    const bool has_actors = world->actors.count > 0 || renderer->has_player;
    const Settings *settings = &world->settings;
    return field_features(&world->field, settings) | trample_features(settings, has_actors) |
           solids_features(settings, &world->props, has_actors) |
           lightmap_features(settings, &world->field.ground, &world->props, &world->lightmap);
}

Renderer *renderer_create(const World *world, const char *shader_folder, Error *error) {
    Renderer *renderer = allocate(1, sizeof *renderer);
    Gpu *gpu = &renderer->gpu;
    *gpu = gpu_create(shader_folder);
    renderer->timer = timer_create(gpu);
    renderer->frame_block.label = "frame";
    renderer->grass_cull = grass_cull_create(gpu);
    renderer->grass_draw = grass_draw_create(gpu);
    renderer->tufts = tuft_draw_create(gpu);
    renderer->trample = trample_create(gpu);
    renderer->terrain = terrain_create(gpu);
    renderer->sky = sky_create(gpu);
    renderer->solids = solids_create(gpu);
    renderer->shadows = shadows_create(gpu);
    renderer->lightmap = lightmap_create(gpu);
    renderer->weather = weather_create(gpu);
    renderer->outlines = outlines_create(gpu, FEATURE_OUTLINES);
    renderer->post = post_create(gpu);
    if (renderer_update(renderer, world, REBUILD_ALL, error)) return renderer;
    renderer_destroy(renderer);
    return NULL;
}

static void release_unused_effects(Renderer *renderer, unsigned features) {
    if (!(features & FEATURE_WEATHER)) weather_destroy(&renderer->gpu, &renderer->weather);
    if (!(features & FEATURE_OUTLINES)) outlines_destroy(&renderer->gpu, &renderer->outlines);
    if (!(features & FEATURE_POST)) post_destroy(&renderer->gpu, &renderer->post);
}

static bool build_programs(Renderer *renderer, const World *world, bool reload, Error *error) {
    if (!programs_build(&renderer->gpu, features_of(renderer, world), reload, error)) return false;
    renderer->features = features_of(renderer, world);
    release_unused_effects(renderer, renderer->features);
    return true;
}

bool renderer_update(Renderer *renderer, const World *world, Rebuild rebuilt, Error *error) {
    Gpu *gpu = &renderer->gpu;
    field_maps_update(gpu, &renderer->maps, &world->field, rebuilt);
    tuft_draw_update(gpu, &renderer->tufts, &world->tuft, rebuilt);
    grass_cull_update(gpu, &renderer->grass_cull, &world->field, rebuilt);
    solids_update(gpu, &renderer->solids, &world->props, rebuilt);
    shadows_update(&renderer->shadows, rebuilt);
    lightmap_update(gpu, &renderer->lightmap, &world->lightmap, rebuilt);
    trample_update(gpu, &renderer->trample, rebuilt, features_of(renderer, world));
    return build_programs(renderer, world, false, error) && gpu_check_memory(gpu, error);
}

bool renderer_add_player(Renderer *renderer, const World *world, Error *error) {
    if (renderer->has_player) return true;
    renderer->has_player = true;
    if (renderer_update(renderer, world, REBUILD_NOTHING, error)) return true;
    renderer->has_player = false;
    renderer_update(renderer, world, REBUILD_NOTHING, error);
    return false;
}

bool renderer_reload_shaders(Renderer *renderer, const World *world, Error *error) {
    return build_programs(renderer, world, true, error) &&
           renderer_update(renderer, world, REBUILD_LIGHTMAP, error); // the bake is a shader too
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    Gpu *gpu = &renderer->gpu;
    lightmap_destroy(gpu, &renderer->lightmap);
    shadows_destroy(gpu, &renderer->shadows);
    solids_destroy(gpu, &renderer->solids);
    release_unused_effects(renderer, 0);
    terrain_destroy(gpu, &renderer->terrain);
    trample_destroy(gpu, &renderer->trample);
    tuft_draw_destroy(gpu, &renderer->tufts);
    grass_draw_destroy(&renderer->grass_draw);
    grass_cull_destroy(gpu, &renderer->grass_cull);
    mesh_destroy(&renderer->actors);
    chunk_selection_destroy(&renderer->chunks);
    grass_plan_destroy(&renderer->plan);
    field_maps_destroy(gpu, &renderer->maps);
    target_destroy(gpu, &renderer->scene);
    target_destroy(gpu, &renderer->resolved);
    buffer_destroy(gpu, &renderer->frame_block);
    timer_destroy(&renderer->timer);
    gpu_destroy(gpu);
    free(renderer);
}

static int choose_samples(const Gpu *gpu, const Settings *settings, const Shot *shot) {
    int samples =
        settings->render.msaa < gpu->limits.samples ? settings->render.msaa : gpu->limits.samples;
    if (shot->max_samples > 0 && samples > shot->max_samples) samples = shot->max_samples;
    // A driver may round a count up to 4.
    while (samples > 1 && (double)shot->width * shot->height * fmax(samples, 4) > MOST_SAMPLES)
        samples /= 2;
    return samples;
}

static Frame describe_frame(const Gpu *gpu, const World *world, const Shot *shot) {
    const Settings *settings = &world->settings;
    const Heightfield *ground = &world->field.ground;
    const vec3s eye = shot->camera.position;
    const float altitude = eye.y - heightfield_height(ground, eye.x, eye.z);
    const vec3s half = {
        {ground->size.x / 2, glm_max(ground->highest, -ground->lowest), ground->size.y / 2}};

    return (Frame){.settings = settings,
                   .field = &world->field,
                   .camera = shot->camera,
                   .cull_camera = settings->debug.freeze_cull ? shot->cull_camera : shot->camera,
                   .altitude = altitude,
                   .time = shot->time,
                   .wind = wind_at(&world->wind, shot->time),
                   .width = shot->width,
                   .height = shot->height,
                   .detail_lines = shot->detail_lines,
                   .samples = choose_samples(gpu, settings, shot),
                   // High up nothing is close, and a further near plane buys precision in depth.
                   .near_plane = glm_clamp(0.02f * altitude, 0.04f, 10),
                   .far_plane = glms_vec3_norm(eye) + glms_vec3_norm(half) + 500,
                   .density_cut = shot->density_cut,
                   .shadow_cut = shot->shadow_cut,
                   .lightmap_span = world_map_span(world, &world->lightmap),
                   .light_windows =
                       lightmap_windows(settings, ground, &world->props, &world->lightmap)};
}

static bool reserve_targets(Renderer *renderer, const Frame *frame, Error *error) {
    TargetDesc desc = {.label = "picture",
                       .width = frame->width,
                       .height = frame->height,
                       .samples = frame->samples,
                       .colour = GL_RGBA8,
                       .depth = GL_DEPTH_COMPONENT24,
                       .colour_filter = FILTER_LINEAR};
    if (!target_reserve(&renderer->gpu, &renderer->scene, &desc, error)) return false;
    if (frame->samples == 1) {
        target_destroy(&renderer->gpu, &renderer->resolved);
        return true;
    }
    desc.samples = 1;
    desc.depth = 0;
    return target_reserve(&renderer->gpu, &renderer->resolved, &desc, error);
}

// The CPU's part: what to draw, and the uniforms and maps that every pass reads.
static void prepare(Renderer *renderer, const Frame *frame) {
    const View view = frame_cull_view(frame);
    grass_plan(&renderer->plan, frame);
    const DetailUniforms *detail = &renderer->plan.detail;
    const float shadow_distance =
        renderer->features & FEATURE_SHADOWS ? frame->settings->shadow.distance : 0;
    const float near_distance =
        glm_max(glm_max(detail->draw_distance, detail->grain_distance), shadow_distance);
    terrain_chunks_select(&frame->field->chunks, &view, detail->draw_distance, near_distance,
                          &renderer->chunks);
    if (frame->settings->cull.occlusion)
        horizon_cull_chunks(&renderer->far_horizon, &renderer->chunks, frame->field, &view);
    field_maps_set_levels(&renderer->maps, &renderer->chunks);
    field_maps_bind(&renderer->maps);
    frame_upload(&renderer->gpu, &renderer->frame_block, frame, detail);
    renderer->meshes =
        renderer->features & FEATURE_TUFTS ? tuft_draw_meshes() : grass_draw_meshes();
}

static bool cast_shadows(Renderer *renderer, const Frame *frame, Error *error) {
    Gpu *gpu = &renderer->gpu;
    const unsigned features = renderer->features;
    if (!shadows_draw(gpu, &renderer->shadows, &renderer->solids, frame, features, error) ||
        !lightmap_bind(gpu, &renderer->lightmap, &renderer->shadows, &renderer->solids, frame,
                       features, error))
        return false;
    if (features & (FEATURE_SHADOWS | FEATURE_LIGHT_WINDOWS))
        timer_mark(&renderer->timer, PASS_SHADOW);
    return true;
}

// Near things first, so that the depth test spares the ground and the sky most of their shading.
static void draw_scene(Renderer *renderer, const Frame *frame) {
    Gpu *gpu = &renderer->gpu;
    Timer *timer = &renderer->timer;
    const GrassCull *grass = &renderer->grass_cull;
    target_bind(&renderer->scene);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    if (renderer->features & FEATURE_SOLIDS) {
        solids_draw(&renderer->solids, frame);
        timer_mark(timer, PASS_SOLIDS);
    }
    if (renderer->features & FEATURE_TUFTS)
        tuft_draw(&renderer->tufts, &grass->blades, &grass->append);
    else
        grass_draw_blades(&renderer->grass_draw, &grass->blades, &grass->append);
    if (renderer->features & FEATURE_PLANTS)
        grass_draw_heads(&renderer->grass_draw, &grass->blades, &grass->append);
    timer_mark(timer, PASS_GRASS_DRAW);
    terrain_draw(gpu, &renderer->terrain, &renderer->chunks, renderer->features);
    timer_mark(timer, PASS_TERRAIN);
    sky_draw(gpu, &renderer->sky, frame);
    timer_mark(timer, PASS_SKY);
}

// What is blended or drawn over everything opaque.
static void draw_overlays(Renderer *renderer, const Frame *frame) {
    if (renderer->features & FEATURE_WEATHER) {
        weather_cull(&renderer->gpu, &renderer->weather, frame);
        weather_draw(&renderer->weather);
        timer_mark(&renderer->timer, PASS_WEATHER);
    }
    if (renderer->features & FEATURE_OUTLINES)
        outlines_draw(&renderer->gpu, &renderer->outlines, frame, &renderer->plan);
}

static const Target *resolve(Renderer *renderer, const Frame *frame) {
    if (frame->samples == 1) return &renderer->scene;
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, renderer->resolved.framebuffer);
    glBlitFramebuffer(0, 0, frame->width, frame->height, 0, 0, frame->width, frame->height,
                      GL_COLOR_BUFFER_BIT, GL_NEAREST);
    timer_mark(&renderer->timer, PASS_RESOLVE);
    return &renderer->resolved;
}

bool renderer_draw(Renderer *renderer, const World *world, const Shot *shot, Error *error) {
    Gpu *gpu = &renderer->gpu;
    Timer *timer = &renderer->timer;
    assert(!shot->player || renderer->has_player);
    const Surroundings around = world_surroundings(world);
    const Frame frame = describe_frame(gpu, world, shot);
    if (!reserve_targets(renderer, &frame, error)) return false;
    prepare(renderer, &frame);
    if (renderer->features & FEATURE_SOLIDS) {
        const View view = frame_cull_view(&frame);
        actor_mesh_fill(&renderer->actors, &around, shot->player, &view, frame.time);
        solids_set_actors(gpu, &renderer->solids, &renderer->actors);
    }
    timer_start_frame(timer, shot->time_passes);
    glEnable(GL_DEPTH_TEST);

    if (!cast_shadows(renderer, &frame, error)) return false;
    if (renderer->features & FEATURE_TRAMPLE) {
        trample_run(gpu, &renderer->trample, &frame, &around, shot->player);
        timer_mark(timer, PASS_TRAMPLE);
    }
    grass_cull_run(gpu, &renderer->grass_cull, &renderer->plan, &renderer->meshes);
    timer_mark(timer, PASS_GRASS_CULL);
    draw_scene(renderer, &frame);
    draw_overlays(renderer, &frame);

    glDisable(GL_DEPTH_TEST);
    const Target *picture = resolve(renderer, &frame);
    target_bind(picture);
    if (renderer->features & FEATURE_POST) {
        if (!post_draw(gpu, &renderer->post, &picture->colour, &world->settings.post, error))
            return false;
        timer_mark(timer, PASS_POST);
    }
    return gpu_check_memory(gpu, error);
}

static FrameStats collect_stats(Renderer *renderer, bool wait) {
    const GrassPlan *plan = &renderer->plan;
    const AppendCounts counts = append_counts(&renderer->gpu, &renderer->grass_cull.append, wait);
    FrameStats stats = {
        .tiles_visible = (uint32_t)plan->tiles_visible,
        .tiles_drawn = (uint32_t)plan->list.count,
        .tiles_dropped = (uint32_t)(plan->tiles_visible - plan->list.count),
        .tiles_hidden = (uint32_t)plan->tiles_hidden,
        .blades_tested = (uint32_t)plan->points,
        .blades_drawn = counts.total - counts.items[LIST_HEAD],
        .blades_dropped = plan->points_dropped + counts.dropped,
        .triangles = count_triangles(&renderer->meshes, &counts),
        .particles_drawn = append_counts(&renderer->gpu, &renderer->weather.append, wait).total,
        .gpu_bytes = renderer->gpu.bytes,
        .grass_bytes =
            grass_cull_bytes(&renderer->grass_cull) + field_maps_grass_bytes(&renderer->maps),
    };
    if (!renderer->timer.running) return stats;
    timer_read(&renderer->timer, wait);
    for (int pass = 0; pass < PASS_COUNT; pass++)
        stats.pass_ms[pass] = renderer->timer.span_ms[pass];
    stats.pass_ms[PASS_GATHER] = plan->gather_ms;
    stats.pass_ms[PASS_OCCLUSION] = plan->occlusion_ms;
    return stats;
}

FrameStats renderer_recent_stats(Renderer *renderer) {
    return collect_stats(renderer, false);
}

FrameStats renderer_final_stats(Renderer *renderer) {
    return collect_stats(renderer, true);
}

DrawnBlade *renderer_read_blades(Renderer *renderer, size_t *count) {
    return grass_cull_read_blades(&renderer->gpu, &renderer->grass_cull, count);
}
