#include "demo/cli/capture.h"
#include "demo/cli/suite.h"
#include "demo/outputs/output_check.h"
#include "demo/outputs/outputs.h"
#include "demo/platform/headless.h"
#include "demo/platform/opengl.h"
#include "demo/platform/process.h"
#include "demo/window/interactive.h"
#include "demo/world/camera_path.h"
#include "demo/world/stage.h"
#include "io/scene/terrain_scale.h"
#include "io/settings/describe.h"

#include <stdlib.h>

static bool list_devices(Error *error) {
    int count = headless_device_count();
    for (int device = 0; device < count; device++) {
        Error ignored = {0};
        Headless *context = headless_create((HeadlessDesc){.device = device}, &ignored);
        printf("%d  %s\n", device, context ? opengl_renderer() : "(no OpenGL 4.3)");
        headless_destroy(context);
    }
    return count > 0 || opengl_fail_missing(error);
}

static void describe_ground(const World *world) {
    const Heightfield *ground = &world->land.ground;
    fprintf(stderr, "%s: %dx%d samples, drawn %g by %g m, with heights from %g to %g m\n",
            world->settings.terrain.heightmap, ground->columns, ground->rows, ground->size.x,
            ground->size.y, ground->lowest, ground->highest);
}

static bool check_scene(const Options *options, const LoadedScene *scene, Error *error) {
    World *world = load_world(scene, error);
    if (!world) return false;
    const bool ok = camera_check_keys(&scene->settings, error);
    if (ok) {
        if (world->settings.terrain.heightmap[0]) describe_ground(world);
        print_notes(scene, world);
        fprintf(stderr, "%s: ok\n", options->scene);
    } else {
        scene_blame(scene, error);
    }
    world_destroy(world);
    return ok;
}

// The terrain's scale can come from its heightmap, so that is read. A scene file prints without it.
static bool print_config(const LoadedScene *scene, Error *error) {
    Settings settings = scene->settings;
    const HeightmapLayout layout = heightmap_layout(&settings.terrain);
    Heightmap map;
    if (settings.terrain.heightmap[0] &&
        heightmap_load(settings.terrain.heightmap, &layout, &map, &(Notes){0},
                       settings.heightmap_alone ? error : &(Error){0})) {
        terrain_fit(&settings, &map.facts, &(Notes){0});
        free(map.samples);
    } else if (settings.heightmap_alone) {
        return false;
    }
    char *config = settings_print(&settings);
    fputs(config, stdout);
    free(config);
    return true;
}

static bool run_without_window(const Options *options, const LoadedScene *scene, Error *error) {
    if (options->print_config && !print_config(scene, error)) return false;
    if (options->check) return check_scene(options, scene, error);
    if (!options_want_capture(options)) return true;
    if (!options->suite) return capture_run(options, scene, error);
    return outputs_check(options, scene, (Stamp){""}, error) && suite_run(options, error);
}

static bool run(const Options *options, Error *error) {
    if (options->help) {
        options_print_help(stdout);
        return true;
    }
    if (options->version) {
        puts("sward " SWARD_VERSION);
        return true;
    }
    if (options->list_devices) return list_devices(error);
    if (!options_want_capture(options) && !options->check && !options->print_config)
        return interactive_run(options, error);

    LoadedScene *scene = load_scene(options->scene, options, error);
    bool ok = scene && run_without_window(options, scene, error);
    free(scene);
    return ok;
}

int main(int argc, char **argv) {
    process_prepare();
    Error error = {0};
    Options options;
    bool ok = options_parse(argc, argv, &options, &error) && run(&options, &error) &&
              output_flush(&error);
    options_destroy(&options);
    if (ok) return 0;
    fprintf(stderr, "%s\n", error.text);
    return (int)error.kind;
}
