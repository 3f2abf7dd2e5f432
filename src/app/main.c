#include "app/capture.h"
#include "app/interactive.h"
#include "app/output_check.h"
#include "app/outputs.h"
#include "app/stage.h"
#include "app/suite.h"
#include "platform/headless.h"
#include "platform/opengl.h"
#include "platform/process.h"
#include "settings/describe.h"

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

static bool check_scene(const Options *options, const LoadedScene *scene, Error *error) {
    World *world = load_world(scene, error);
    if (!world) return false;
    world_destroy(world);
    fprintf(stderr, "%s: ok\n", options->scene);
    return true;
}

static bool run_without_window(const Options *options, const LoadedScene *scene, Error *error) {
    if (options->print_config) {
        char *config = settings_print(&scene->settings);
        fputs(config, stdout);
        free(config);
    }
    if (options->check) return check_scene(options, scene, error);
    if (!options_want_capture(options)) return true;
    if (!outputs_check(options, scene, error)) return false;
    return options->suite ? suite_run(options, error) : capture_run(options, scene, error);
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
