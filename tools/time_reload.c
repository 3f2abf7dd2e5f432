// Times a change of settings, for docs/performance.md: what it rebuilds, and one small frame.
//
//     cmake --build build --target time_reload && build/time_reload SCENE_OR_HEIGHTMAP
#include "demo/platform/clock.h"
#include "demo/platform/headless.h"
#include "demo/world/stage.h"

#include <glad/gl.h>
#include <stdio.h>

enum { WIDTH = 64, HEIGHT = 36, RUNS = 3 };

// Prints the least of a few runs, each of which makes the value a little smaller.
static bool time_change(Stage *stage, const char *name, size_t offset, Error *error) {
    double least = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        Settings settings = stage->world->settings;
        *(float *)((char *)&settings + offset) *= 0.95f;
        memset(settings.chosen, true,
               sizeof settings.chosen); // so a heightmap does not overrule it
        const double start = clock_seconds();
        if (!stage_change(stage, &settings, 0, error)) return false;
        const Shot shot = scene_shot(stage->world, 0, WIDTH, HEIGHT);
        if (!renderer_draw(stage->renderer, stage->world, &shot, error)) return false;
        glFinish();
        least = fmin(least, clock_seconds() - start);
    }
    printf("%-16s %.3f s\n", name, least);
    return true;
}

#define TIME_CHANGE(key) time_change(&stage, #key, offsetof(Settings, key), &error)

int main(int argc, char **argv) {
    Error error = {0};
    LoadedScene *scene = load_scene(argc > 1 ? argv[1] : "meadow", &(Options){0}, &error);
    Stage stage = {.world = scene ? load_world(scene, &error) : NULL};
    Headless *context =
        stage.world ? headless_create((HeadlessDesc){.device = HEADLESS_ANY_DEVICE}, &error) : NULL;
    const bool timed = context && stage_add_renderer(&stage, NULL, &error) &&
                       TIME_CHANGE(grass.height) && TIME_CHANGE(grass.density) &&
                       TIME_CHANGE(sun.azimuth) && TIME_CHANGE(terrain.height);
    if (!timed) fprintf(stderr, "%s\n", error.text);
    stage_destroy(&stage);
    if (context) headless_destroy(context);
    free(scene);
    return (int)error.kind;
}
