#include "demo/world/stage.h"

#include "demo/cli/status_line.h"
#include "demo/outputs/readback.h"
#include "demo/world/camera_path.h"
#include "demo/world/world_notes.h"
#include "io/files/memory.h"

LoadedScene *load_scene(const char *name, const Options *options, Error *error) {
    LoadedScene *scene = allocate(1, sizeof *scene);
    if (scene_load(name, options->overrides, options->override_count, scene, error)) return scene;
    free(scene);
    return NULL;
}

World *load_world(const LoadedScene *scene, Error *error) {
    StatusLine line = status_line_start();
    World *world = world_create(&scene->settings, status_line_progress(&line), error);
    status_line_clear(&line);
    if (!world) scene_blame(scene, error);
    return world;
}

void print_notes(const LoadedScene *scene, const World *world) {
    Notes notes = world_notes(world);
    scene_blame_lines(scene, notes.text, sizeof notes.text);
    if (notes.text[0]) fprintf(stderr, "%s\n", notes.text);
}

Shot scene_shot(const World *world, double time, int width, int height) {
    Camera camera = scene_camera(&world->settings, &world->land, time);
    return (Shot){
        .camera = camera,
        .cull_camera = frozen_cull_camera(&world->settings, camera),
        .time = time,
        .width = width,
        .height = height,
    };
}

bool stage_add_renderer(Stage *stage, const char *shader_folder, Error *error) {
    StatusLine line = status_line_start();
    status_line_say(&line, "Preparing the GPU");
    stage->renderer = renderer_create(stage->world, shader_folder, error);
    status_line_clear(&line);
    return stage->renderer != NULL;
}

bool stage_change(Stage *stage, const Settings *settings, double time, Error *error) {
    Rebuild rebuilt = REBUILD_NOTHING;
    return world_update(stage->world, settings, time, &rebuilt, (Progress){0}, error) &&
           renderer_update(stage->renderer, stage->world, rebuilt, error);
}

bool stage_picture(const Stage *stage, const Shot *shot, Image *picture, Error *error) {
    if (!renderer_draw(stage->renderer, stage->world, shot, error)) return false;
    *picture = readback_picture(shot->width, shot->height);
    return true;
}

void stage_destroy(Stage *stage) {
    if (stage->renderer) renderer_destroy(stage->renderer);
    if (stage->world) world_destroy(stage->world);
    *stage = (Stage){0};
}
