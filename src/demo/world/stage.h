// A world with the renderer that draws it: what every run with no window works on.
#pragma once
#include "demo/cli/options.h"
#include "demo/render/renderer.h"
#include "io/scene/scene_file.h"

typedef struct {
    World *world;
    Renderer *renderer;
} Stage;

// The scene of that name with the options' overrides. Returns NULL on failure; release with free().
LoadedScene *load_scene(const char *name, const Options *options, Error *error);
// Reads the scene's maps, showing progress on a terminal. Returns NULL on failure.
World *load_world(const LoadedScene *scene, Error *error);
// On standard error.
void print_notes(const LoadedScene *scene, const World *world);
// The scene through its own camera.
Shot scene_shot(const World *world, double time, int width, int height);

// These need a current context.
bool stage_add_renderer(Stage *stage, const char *shader_folder, Error *error);
bool stage_change(Stage *stage, const Settings *settings, double time, Error *error);
// Draws, and reads the picture back as RGB. Release its pixels with free().
bool stage_picture(const Stage *stage, const Shot *shot, Image *picture, Error *error);
// Takes a stage that is only partly built, too.
void stage_destroy(Stage *stage);
