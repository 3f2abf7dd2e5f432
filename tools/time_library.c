// Times the library through its public header, for docs/performance.md. Each figure is the median
// wall time of a call, with the GPU's work finished.
//
//     cmake --build build --target time_library && build/time_library
#include "base/noise.h"
#include "demo/platform/clock.h"
#include "demo/platform/headless.h"
#include "demo/platform/opengl.h"
#include "gpu/target.h"
#include "io/files/memory.h"

#include <sward/sward.h>

#include <stdio.h>
#include <string.h>

enum { WIDTH = 1280, HEIGHT = 720, RUNS = 9, REGION = 64 };
static const double FAR_AWAY = 40000; // metres along X and Z to the middle of it all

typedef struct {
    Sward *sward;
    SwardGround *ground;
    SwardGroundDesc desc;
    SwardView view;
    int run;
} Bench;

static void require(const Bench *bench, bool succeeded) {
    if (succeeded) return;
    fprintf(stderr, "%s\n", sward_error(bench->sward)->message);
    exit(1);
}

static int by_value(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure(Bench *bench, const char *what, bool (*step)(Bench *)) {
    double seconds[RUNS];
    for (bench->run = 0; bench->run < RUNS; bench->run++) {
        glFinish();
        const double start = clock_seconds();
        require(bench, step(bench));
        glFinish();
        seconds[bench->run] = clock_seconds() - start;
    }
    qsort(seconds, RUNS, sizeof *seconds, by_value);
    printf("  %-44s %9.3f ms\n", what, 1e3 * seconds[RUNS / 2]);
}

static float hill(double x, double z) {
    return 12 * noise_fractal((float)(x / 90), (float)(z / 90), 1024, 3, 0.4f, 1);
}

// With a sample a metre, and masks of density and height. X and Z are from the middle.
static SwardGroundDesc make_piece(int metres, double x, double z) {
    const int side = metres + 1;
    float *heights = allocate((size_t)side * (size_t)side, sizeof *heights);
    uint8_t *mask = memset(allocate((size_t)side, (size_t)side), 255, (size_t)side * (size_t)side);
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++)
            heights[row * side + column] = hill(x + column - metres / 2.0, z + row - metres / 2.0);
    return (SwardGroundDesc){{FAR_AWAY + x, 0, FAR_AWAY + z},
                             {metres, metres},
                             heights,
                             side,
                             side,
                             {{mask, side, side, {0}}, {mask, side, side, {0}}}};
}

static void free_piece(const SwardGroundDesc *desc) {
    free((void *)desc->heights);
    free((void *)desc->masks[0].texels);
}

static Bench open_bench(void) {
    Bench bench = {.sward = sward_create(&(SwardDesc){.load_gl = opengl_loader()}, NULL),
                   .view.camera = {.origin = {FAR_AWAY, 0, FAR_AWAY}, .height = HEIGHT}};
    const mat4s view = glms_look((vec3s){{0, hill(0, 0) + 1.7f, 0}}, (vec3s){{0.3f, -0.2f, -1}},
                                 (vec3s){{0, 1, 0}});
    const mat4s projection = glms_perspective(0.87f, (float)WIDTH / HEIGHT, 0.1f, 1000);
    memcpy(bench.view.camera.view, &view, sizeof view);
    memcpy(bench.view.camera.projection, &projection, sizeof projection);
    require(&bench, bench.sward != NULL);
    return bench;
}

static bool start_up(Bench *unused) {
    (void)unused;
    Bench bench = open_bench();
    require(&bench, sward_add_ground(bench.sward, &(SwardGroundDesc){.size = {64, 64}}) &&
                        sward_prepare(bench.sward, SWARD_LINEAR));
    sward_destroy(bench.sward);
    return true;
}

static bool set_view(Bench *bench) {
    return sward_begin_frame(bench->sward, bench->run / 60.0) &&
           sward_set_view(bench->sward, &bench->view);
}

static bool draw(Bench *bench, SwardOutput output) {
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    return set_view(bench) && sward_draw(bench->sward, output);
}

static bool draw_linear(Bench *bench) {
    return draw(bench, SWARD_LINEAR);
}

static bool draw_depth(Bench *bench) {
    return draw(bench, SWARD_DEPTH);
}

static bool draw_gbuffer(Bench *bench) {
    return draw(bench, SWARD_GBUFFER);
}

static bool stream_piece(Bench *bench) {
    sward_remove_ground(bench->sward, bench->ground);
    bench->ground = sward_add_ground(bench->sward, &bench->desc);
    return bench->ground && sward_prepare(bench->sward, SWARD_LINEAR);
}

static SwardRegion region_for(const Bench *bench) {
    return (SwardRegion){bench->run * (bench->desc.columns - REGION) / RUNS, 1, REGION, REGION,
                         bench->desc.columns};
}

static bool write_heights(Bench *bench) {
    return sward_write_heights(bench->sward, bench->ground, region_for(bench), bench->desc.heights);
}

static bool write_mask(Bench *bench) {
    return sward_write_mask(bench->sward, bench->ground, SWARD_HEIGHT, region_for(bench),
                            bench->desc.masks[0].texels);
}

static bool ask_wind(Bench *bench) {
    SwardWind wind;
    bool asked = true;
    for (int i = 0; i < 1000; i++)
        asked &= sward_wind_at(bench->sward, FAR_AWAY + i, FAR_AWAY, &wind);
    return asked;
}

// `across` is odd.
static void time_ground(int metres, int across) {
    printf("%d by %d pieces of %d m\n", across, across, metres);
    Bench bench = open_bench();
    for (int z = -across / 2; z <= across / 2; z++)
        for (int x = -across / 2; x <= across / 2; x++) {
            const SwardGroundDesc desc = make_piece(metres, x * metres, z * metres);
            SwardGround *ground = sward_add_ground(bench.sward, &desc);
            require(&bench, ground != NULL);
            if (x != 0 || z != 0) {
                free_piece(&desc);
                continue;
            }
            bench.desc = desc;
            bench.ground = ground;
        }
    measure(&bench, "set a view", set_view);
    measure(&bench, "set a view and draw it, linear", draw_linear);
    measure(&bench, "the same, to one target of a G-buffer", draw_gbuffer);
    measure(&bench, "the same, depth alone", draw_depth);
    measure(&bench, "remove a piece, add it and plant it", stream_piece);
    measure(&bench, "write 64x64 heights", write_heights);
    measure(&bench, "write 64x64 of a mask", write_mask);
    measure(&bench, "ask for the wind 1000 times", ask_wind);
    free_piece(&bench.desc);
    sward_destroy(bench.sward);
}

int main(void) {
    Error error = {0};
    Headless *context = headless_create((HeadlessDesc){.device = HEADLESS_ANY_DEVICE}, &error);
    Gpu gpu = context ? gpu_create(endless_heap()) : (Gpu){0};
    Target target = {0};
    const TargetDesc desc = {"scene", WIDTH, HEIGHT, 1, GL_RGBA16F, .depth = GL_DEPTH_COMPONENT24};
    if (!context || !target_reserve(&gpu, &target, &desc, &error)) {
        fprintf(stderr, "%s\n", error.text);
        return 1;
    }
    target_bind(&target);
    printf("%s, %dx%d with no MSAA, and no threads lent\n", opengl_renderer(), WIDTH, HEIGHT);
    measure(&(Bench){0}, "create, add level ground, prepare, destroy", start_up);
    time_ground(128, 1);
    time_ground(128, 15);
    time_ground(4096, 1);
    headless_destroy(context);
    return 0;
}
