// Sward's grass in a program that has its own context, framebuffer, terrain and camera.
// Writes one frame to standard output as a PPM picture. See docs/embedding.md.
#include "demo/platform/headless.h"
#include "grass/passes/cull.h"
#include "grass/passes/draw.h"
#include "grass/passes/field_maps.h"

#include <stdio.h>

enum { WIDTH = 640, HEIGHT = 360, SAMPLES = 65 };

// Your terrain goes here.
static Heightfield make_ground(void) {
    float *heights = allocate((size_t)SAMPLES * SAMPLES, sizeof *heights);
    for (int z = 0; z < SAMPLES; z++)
        for (int x = 0; x < SAMPLES; x++)
            heights[z * SAMPLES + x] = sinf(0.2f * (float)x) * cosf(0.15f * (float)z);
    return heightfield_create(heights, SAMPLES, SAMPLES, (vec2s){{64, 64}}, 0.6f);
}

// Your framebuffer, and whatever you have drawn in it.
static void begin_picture(void) {
    GLuint framebuffer = 0, layers[2] = {0};
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glGenRenderbuffers(2, layers);
    for (int depth = 0; depth < 2; depth++) {
        glBindRenderbuffer(GL_RENDERBUFFER, layers[depth]);
        glRenderbufferStorage(GL_RENDERBUFFER, depth ? GL_DEPTH_COMPONENT24 : GL_RGBA8, WIDTH,
                              HEIGHT);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER,
                                  depth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0,
                                  GL_RENDERBUFFER, layers[depth]);
    }
    glViewport(0, 0, WIDTH, HEIGHT);
    glClearColor(0.1f, 0.1f, 0.12f, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
}

static void write_picture(void) {
    unsigned char row[WIDTH * 3];
    printf("P6 %d %d 255\n", WIDTH, HEIGHT);
    for (int y = HEIGHT - 1; y >= 0; y--) {
        glReadPixels(0, y, WIDTH, 1, GL_RGB, GL_UNSIGNED_BYTE, row);
        fwrite(row, 1, sizeof row, stdout);
    }
}

static bool draw_grass(Error *error) {
    // Once: the field on the CPU, then its maps and passes on the GPU.
    Settings settings;
    settings_default(&settings);
    settings.grass.height = 0.7f;
    Field field = {.ground = make_ground(), .cover.size = {{64, 64}}};
    field_build(&field, &settings, REBUILD_ALL);
    const Wind wind = wind_steady(&settings.wind);

    Gpu gpu = gpu_create(NULL);
    FieldMaps maps = {0};
    GrassCull cull = grass_cull_create(&gpu);
    GrassDraw draw = grass_draw_create(&gpu);
    GrassPlan *plan = allocate(1, sizeof *plan);
    Buffer uniforms = {0};
    field_maps_update(&gpu, &maps, &field, REBUILD_ALL);
    grass_cull_update(&gpu, &cull, &field, REBUILD_ALL);
    const bool built = programs_build(&gpu, field_features(&field, &settings), false, error);

    // Each frame.
    if (built) {
        const Camera camera = camera_looking_at((vec3s){{0, 2.2f, 8}}, (vec3s){{0, 0.5f, 0}}, 0.9f);
        const Frame frame = {.settings = &settings,
                             .field = &field,
                             .camera = camera,
                             .cull_camera = camera,
                             .wind = wind_at(&wind, 1.5),
                             .width = WIDTH,
                             .height = HEIGHT,
                             .samples = 1,
                             .near_plane = 0.1f,
                             .far_plane = 200};
        const ListMeshes meshes = grass_draw_meshes();
        grass_plan(plan, &frame);
        frame_upload(&gpu, &uniforms, &frame, &plan->detail);
        field_maps_bind(&maps);
        grass_cull_run(&gpu, &cull, plan, &meshes);
        grass_draw_blades(&draw, &cull.blades, &cull.append);
    }

    buffer_destroy(&gpu, &uniforms);
    grass_plan_destroy(plan);
    free(plan);
    grass_draw_destroy(&draw);
    grass_cull_destroy(&gpu, &cull);
    field_maps_destroy(&gpu, &maps);
    gpu_destroy(&gpu);
    field_destroy(&field);
    return built;
}

int main(void) {
    Error error = {0};
    Headless *context = headless_create((HeadlessDesc){.device = HEADLESS_ANY_DEVICE}, &error);
    if (context) {
        begin_picture();
        if (draw_grass(&error)) write_picture();
        headless_destroy(context);
    }
    if (error.kind != ERROR_NONE) fprintf(stderr, "%s\n", error.text);
    return (int)error.kind;
}
