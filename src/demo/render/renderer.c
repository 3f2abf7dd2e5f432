#include "demo/render/renderer.h"

#include "demo/actors/actor_mesh.h"
#include "demo/platform/clock.h"
#include "demo/render/bare_ground.h"
#include "demo/render/country.h"
#include "demo/render/grass.h"
#include "demo/render/lightmap.h"
#include "demo/render/outlines.h"
#include "demo/render/post.h"
#include "demo/render/sky.h"
#include "demo/render/terrain.h"
#include "demo/render/weather.h"
#include "gpu/timer.h"
#include "io/files/text.h"
#include "io/scene/to_library.h"

#include <assert.h>

// MSAA is lowered to keep a picture within this many samples.
static const double MOST_SAMPLES = 1 << 26;
static const GLenum SCENE_FORMAT = GL_RGBA16F;

// Between passes the depth test is on with GL_LESS and writes, and blending and face culling are
// off. A pass that changes any of that puts it back.
struct Renderer {
    Gpu gpu;
    ShaderFolder folder;
    unsigned features, hook_features; // that the programs, and the grass's hooks, were built for
    char *field_text;                 // the library's, as they were built with it
    bool has_player;
    Timer timer;
    double cpu_mark;          // seconds: when the last step of the grass's plan ended
    float cpu_ms[PASS_COUNT]; // of those steps
    Buffer frame_block;
    Target scene;
    Mesh actors;

    Grass grass;
    TerrainPass terrain;
    BareGround bare_ground;
    CountryPass country;
    SkyPass sky;
    Solids solids;
    Shadows shadows;
    Lightmap lightmap;
    WeatherPass weather;
    Outlines outlines;
    PostPass post;
};

static bool has_actors(const Renderer *renderer, const World *world) {
    return world->actors.count > 0 || renderer->has_player;
}

static unsigned scene_features(const Renderer *renderer, const World *world) {
    const Settings *settings = &world->settings;
    const bool debug = settings->debug.view != VIEW_NONE;
    return (settings->pitch.enabled ? WITH_PITCH : 0) | (debug ? WITH_DEBUG : 0) |
           (settings->render.post && !debug ? WITH_POST : 0) |
           (settings->debug.freeze_cull ? WITH_OUTLINES : 0) |
           (settings->weather.kind != WEATHER_NONE ? WITH_WEATHER : 0) |
           solids_features(&settings->render, &world->props, has_actors(renderer, world)) |
           lightmap_features(&settings->lightmap, &world->land.ground, &world->props,
                             &world->lightmap);
}

static void time_grass_pass(void *user, SwardPass step) {
    static const Pass PASSES[] = {PASS_GATHER, PASS_OCCLUSION, PASS_TRAMPLE, PASS_GRASS_CULL,
                                  PASS_GRASS_DRAW};
    Renderer *renderer = user;
    if (step > SWARD_PASS_OCCLUSION) {
        timer_mark(&renderer->timer, PASSES[step]);
        return;
    }
    renderer->cpu_ms[PASSES[step]] += (float)(clock_seconds() - renderer->cpu_mark) * 1e3f;
    timer_skip(&renderer->timer);
    renderer->cpu_mark = clock_seconds();
}

static const char *read_grass_shader(void *user, const char *name) {
    return shader_folder_read(&((Renderer *)user)->folder, name);
}

Renderer *renderer_create(const World *world, const char *shader_folder, Error *error) {
    Renderer *renderer = allocate(1, sizeof *renderer);
    Gpu *gpu = &renderer->gpu;
    *gpu = gpu_create(endless_heap());
    renderer->folder.path = shader_folder;
    renderer->timer = timer_create(gpu);
    renderer->frame_block.label = "frame";
    renderer->terrain = terrain_create(gpu);
    renderer->country = country_create(gpu);
    renderer->sky = sky_create(gpu);
    renderer->solids = solids_create(gpu);
    renderer->shadows = shadows_create(gpu);
    renderer->lightmap = lightmap_create(gpu);
    renderer->weather = weather_create(gpu);
    renderer->outlines = outlines_create(gpu, WITH_OUTLINES);
    renderer->post = post_create(gpu);
    const SwardDesc desc = {.user = renderer,
                            .pass_done = time_grass_pass,
                            .read_shader = shader_folder ? read_grass_shader : NULL};
    if (grass_create(&renderer->grass, desc, error) &&
        renderer_update(renderer, world, REBUILD_ALL, error))
        return renderer;
    renderer_destroy(renderer);
    return NULL;
}

static void release_unused_effects(Renderer *renderer, unsigned features) {
    if (!(features & WITH_BARE_GROUND)) bare_ground_destroy(&renderer->gpu, &renderer->bare_ground);
    if (!(features & WITH_WEATHER)) weather_destroy(&renderer->gpu, &renderer->weather);
    if (!(features & WITH_OUTLINES)) outlines_destroy(&renderer->gpu, &renderer->outlines);
}

static const float ANKLE_METRES = 0.08f;

// The grass's first, because the terrain's are compiled with its text.
static bool try_programs(Renderer *renderer, const World *world, bool reload, Error *error) {
    Sward *sward = renderer->grass.sward;
    DemoShaders shaders = {&renderer->folder, sward, scene_features(renderer, world)};
    if (reload || !renderer->field_text || shaders.features != renderer->hook_features) {
        if (!grass_set_hooks(&renderer->grass, &shaders, error)) return false;
        renderer->hook_features = shaders.features;
    }
    const char *text =
        sward_prepare(sward, SWARD_LINEAR) ? sward_glsl(sward, SWARD_GLSL_FIELD_EXACT) : NULL;
    if (!text) return fail_with(sward, error);

    const SwardReach reach = sward_reach(sward);
    if (reach.bare)
        shaders.features |= WITH_BARE_GROUND | bare_ground_features(&world->ground_pictures);
    shaders.features |= (reach.even ? WITH_EVEN_GRASS : 0) |
                        (world->settings.grass.height > ANKLE_METRES ? WITH_TALL_GRASS : 0) |
                        (reach.bare || world->land.cover.colour.pixels ? WITH_FINE_MAPS : 0);
    if (!reload && renderer->field_text && shaders.features == renderer->features &&
        strcmp(text, renderer->field_text) == 0)
        return true;
    free(renderer->field_text);
    renderer->field_text = text_copy(text); // the build asks for text too, which ends this one
    if (!demo_shaders_build(&renderer->gpu, shaders, error)) {
        free(renderer->field_text);
        renderer->field_text = NULL;
        return false;
    }
    renderer->features = shaders.features;
    release_unused_effects(renderer, renderer->features);
    return true;
}

static bool build_programs(Renderer *renderer, const World *world, bool reload, Error *error) {
    Error cause = {0};
    if (try_programs(renderer, world, reload, &cause)) return true;
    shader_folder_blame(&renderer->folder, &cause);
    return fail(error, cause.kind, "%s", cause.text);
}

bool renderer_update(Renderer *renderer, const World *world, Rebuild rebuilt, Error *error) {
    Gpu *gpu = &renderer->gpu;
    terrain_update(gpu, &renderer->terrain, &world->chunks, rebuilt);
    if (rebuilt & REBUILD_SOIL) bare_ground_destroy(gpu, &renderer->bare_ground);
    solids_update(gpu, &renderer->solids, &world->props, rebuilt);
    shadows_update(&renderer->shadows, &world->settings.sun, &world->settings.shadow, rebuilt);
    lightmap_update(gpu, &renderer->lightmap, &world->lightmap, rebuilt);
    return gpu_check_memory(gpu, error) &&
           grass_update(&renderer->grass, world, rebuilt, has_actors(renderer, world), error) &&
           build_programs(renderer, world, false, error);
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
    shader_folder_begin_reload(&renderer->folder);
    const bool built = build_programs(renderer, world, true, error);
    shader_folder_end_reload(&renderer->folder, built);
    if (!built)
        build_programs(renderer, world, true, &(Error){0}); // the grass may have taken its part
    return built &&
           renderer_update(renderer, world, REBUILD_LIGHTMAP, error); // the bake is a shader too
}

const ShaderFolder *renderer_shader_folder(const Renderer *renderer) {
    return &renderer->folder;
}

Sward *renderer_grass(const Renderer *renderer) {
    return renderer->grass.sward;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) return;
    Gpu *gpu = &renderer->gpu;
    glUseProgram(0); // the program in use would outlive its deletion
    sward_destroy(renderer->grass.sward);
    lightmap_destroy(gpu, &renderer->lightmap);
    shadows_destroy(gpu, &renderer->shadows);
    solids_destroy(gpu, &renderer->solids);
    release_unused_effects(renderer, 0);
    post_destroy(gpu, &renderer->post);
    terrain_destroy(gpu, &renderer->terrain);
    country_destroy(gpu, &renderer->country);
    mesh_destroy(&renderer->actors);
    target_destroy(gpu, &renderer->scene);
    buffer_destroy(gpu, &renderer->frame_block);
    timer_destroy(&renderer->timer);
    gpu_destroy(gpu);
    shader_folder_destroy(&renderer->folder);
    free(renderer->field_text);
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
    const Heightfield *ground = &world->land.ground;
    const vec3s eye = shot->camera.position;
    const float altitude = eye.y - heightfield_height(ground, eye.x, eye.z);
    const vec3s half = {
        {ground->size.x / 2, glm_max(ground->highest, -ground->lowest), ground->size.y / 2}};
    Camera lagging = shot->camera;
    if (shot->detail_lag > 0)
        camera_move(&lagging, glms_vec3_scale(camera_axes(&lagging).forward, -shot->detail_lag));
    return (Frame){
        .ground = ground,
        .relief = &world->chunks.tree,
        .camera = shot->camera,
        .cull_camera = settings->debug.freeze_cull ? shot->cull_camera : lagging,
        .culls = settings->cull.frustum,
        .frozen = settings->debug.freeze_cull,
        .time = shot->time,
        .wind_speed = settings->wind.strength > 0 ? settings->wind.speed : 0,
        .width = shot->width,
        .height = shot->height,
        .detail_lines = shot->detail_lines,
        .samples = choose_samples(gpu, settings, shot),
        // High up nothing is close, and a further near plane buys precision in depth.
        .near_plane = glm_clamp(0.02f * altitude, 0.04f, 10),
        .far_plane = glms_vec3_norm(eye) + glms_vec3_norm(half) + 2 * COUNTRY_METRES,
        .density_cut = shot->density_cut,
        .shadow_cut = shot->shadow_cut,
        .colour_map_span = world_map_span(world, &world->ground_pictures.colour),
        .texture_sizes = ground_texture_sizes(&world->ground_pictures, &settings->terrain),
        .lightmap_span = world_map_span(world, &world->lightmap),
        .lightmap_side = settings->lightmap.resolution,
        .light_windows =
            lightmap_windows(&settings->lightmap, ground, &world->props, &world->lightmap)};
}

// What to draw, and the uniforms and maps that every pass reads.
static bool prepare(Renderer *renderer, const World *world, Frame *frame, const Shot *shot,
                    Error *error) {
    Gpu *gpu = &renderer->gpu;
    const TargetDesc desc = {.label = "scene",
                             .width = frame->width,
                             .height = frame->height,
                             .samples = frame->samples,
                             .colour = SCENE_FORMAT,
                             .depth = GL_DEPTH_COMPONENT24};
    if (!target_reserve(gpu, &renderer->scene, &desc, error) ||
        !grass_begin_frame(&renderer->grass, world, frame, shot->player, error))
        return false;
    timer_start_frame(&renderer->timer, shot->time_passes);
    memset(renderer->cpu_ms, 0, sizeof renderer->cpu_ms);
    renderer->cpu_mark = clock_seconds();
    if (!grass_set_view(&renderer->grass, frame, error)) return false;

    const View view = frame_cull_view(frame);
    const float shadow_distance =
        renderer->features & WITH_SHADOWS ? world->settings.shadow.distance : 0;
    terrain_select(&renderer->terrain, &world->chunks, &view, renderer->grass.sward,
                   frame->camera.position, shadow_distance);
    grass_lend_textures(&renderer->grass);
    if (renderer->features & WITH_BARE_GROUND)
        bare_ground_bind(gpu, &renderer->bare_ground, &world->ground_pictures);
    frame_upload(gpu, &renderer->frame_block, frame, &world->settings);
    if (renderer->features & WITH_SOLIDS) {
        const Surroundings around = world_surroundings(world);
        actor_mesh_fill(&renderer->actors, &around, shot->player, &view, frame->time);
        solids_set_actors(gpu, &renderer->solids, &renderer->actors);
    }
    timer_skip(&renderer->timer);
    return true;
}

static bool cast_shadows(Renderer *renderer, const Frame *frame, Error *error) {
    Gpu *gpu = &renderer->gpu;
    const unsigned features = renderer->features;
    if (!shadows_draw(gpu, &renderer->shadows, &renderer->solids, frame, features, error) ||
        !lightmap_bind(gpu, &renderer->lightmap, &renderer->shadows, &renderer->solids, frame,
                       features, error))
        return false;
    if (features & (WITH_SHADOWS | WITH_LIGHT_WINDOWS)) timer_mark(&renderer->timer, PASS_SHADOW);
    return true;
}

// Near things first, so that the depth test spares the ground and the sky most of their shading.
static bool draw_scene(Renderer *renderer, const Frame *frame, const WeatherSettings *weather,
                       Error *error) {
    Gpu *gpu = &renderer->gpu;
    Timer *timer = &renderer->timer;
    Sward *sward = renderer->grass.sward;
    target_bind(&renderer->scene);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (renderer->features & WITH_SOLIDS) {
        if (!sward_bind_ground(sward, renderer->grass.ground)) return fail_with(sward, error);
        solids_draw(&renderer->solids, frame);
        timer_mark(timer, PASS_SOLIDS);
    }
    if (!sward_draw(sward, SWARD_LINEAR) || !sward_bind_ground(sward, renderer->grass.ground))
        return fail_with(sward, error);
    terrain_draw(gpu, &renderer->terrain, renderer->features);
    country_draw(gpu, &renderer->country, frame, renderer->terrain.selection.levels,
                 renderer->features);
    timer_mark(timer, PASS_TERRAIN);
    sky_draw(gpu, &renderer->sky, frame);
    timer_mark(timer, PASS_SKY);
    if (renderer->features & WITH_WEATHER) {
        weather_cull(gpu, &renderer->weather, frame, weather);
        weather_draw(&renderer->weather);
        timer_mark(timer, PASS_WEATHER);
    }
    return true;
}

static bool finish_picture(Renderer *renderer, const Frame *frame, const Settings *settings,
                           Error *error) {
    Gpu *gpu = &renderer->gpu;
    const PostInputs inputs = {&renderer->scene.colour,
                               renderer->features & WITH_DEBUG ? 1
                                                               : exp2f(settings->render.exposure),
                               renderer->features & WITH_POST ? &settings->post : NULL};
    glDisable(GL_DEPTH_TEST);
    if (renderer->features & WITH_OUTLINES)
        outlines_draw(gpu, &renderer->outlines, frame, renderer->grass.sward);
    if (!post_bloom(gpu, &renderer->post, &inputs, error)) return false;
    if (inputs.settings) timer_mark(&renderer->timer, PASS_POST);
    if (!post_resolve(gpu, &renderer->post, &inputs, error)) return false;
    timer_mark(&renderer->timer, PASS_RESOLVE);
    return true;
}

bool renderer_draw(Renderer *renderer, const World *world, const Shot *shot, Error *error) {
    assert(!shot->player || renderer->has_player);
    Frame frame = describe_frame(&renderer->gpu, world, shot);
    glEnable(GL_DEPTH_TEST);
    return prepare(renderer, world, &frame, shot, error) && cast_shadows(renderer, &frame, error) &&
           draw_scene(renderer, &frame, &world->settings.weather, error) &&
           finish_picture(renderer, &frame, &world->settings, error) &&
           gpu_check_memory(&renderer->gpu, error);
}

static FrameStats collect_stats(Renderer *renderer, bool wait) {
    const SwardStats grass = sward_stats(renderer->grass.sward, wait);
    FrameStats stats = {
        .tiles_visible = grass.tiles_visible,
        .tiles_drawn = grass.tiles_drawn,
        .tiles_dropped = grass.tiles_visible - grass.tiles_drawn,
        .tiles_hidden = grass.tiles_hidden,
        .blades_tested = grass.blades_tested,
        .blades_drawn = grass.blades_drawn,
        .blades_dropped = grass.blades_dropped,
        .triangles = grass.triangles,
        .particles_drawn = append_counts(&renderer->gpu, &renderer->weather.append, wait).total,
        .gpu_bytes = renderer->gpu.bytes + grass.gpu_bytes,
        .grass_bytes = grass.gpu_bytes - grass.ground_bytes,
    };
    if (!renderer->timer.running) return stats;
    timer_read(&renderer->timer, wait);
    for (int pass = 0; pass < PASS_COUNT; pass++)
        stats.pass_ms[pass] = renderer->timer.span_ms[pass] + renderer->cpu_ms[pass];
    return stats;
}

FrameStats renderer_recent_stats(Renderer *renderer) {
    return collect_stats(renderer, false);
}

FrameStats renderer_final_stats(Renderer *renderer) {
    return collect_stats(renderer, true);
}

DrawnBlade *renderer_read_blades(Renderer *renderer, size_t *count) {
    const size_t drawn = sward_stats(renderer->grass.sward, true).blades_drawn;
    SwardBlade *read = allocate(drawn, sizeof *read);
    *count = sward_read_blades(renderer->grass.sward, read, drawn);
    DrawnBlade *blades = allocate(*count, sizeof *blades);
    for (size_t i = 0; i < *count; i++)
        blades[i] = (DrawnBlade){(float)read[i].root[0], (float)read[i].root[1],
                                 (float)read[i].root[2], read[i].height, read[i].width};
    free(read);
    return blades;
}
