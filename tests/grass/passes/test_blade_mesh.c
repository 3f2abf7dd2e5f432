// Draws one blade from a record of the test's own, and checks the pixels that it covers.
#include "support/test.h"

#include "demo/platform/opengl.h"
#include "gpu/target.h"
#include "gpu/uniforms.h"
#include "grass/passes/draw.h"
#include "grass/shared/frame.h"
#include "grass/shared/grass.h"
#include "support/context.h"

enum { SIDE = 384, ARC_STEPS = 400 };

// The camera is at the origin and looks along -Z, over a right angle.
static const vec3s ROOT = {{0.05f, -0.4f, -1}};
static const float LENGTH = 0.8f, WIDTH = 0.02f;

typedef struct {
    vec2s bend, facing;
    float curve, morph;
} Pose;

typedef struct {
    uint8_t covered[SIDE][SIDE]; // bottom row first
} Silhouette;

static const Pose POSES[] = {
    {{{0, 0}}, {{0, 1}}, 0.7f, 0},        {{{0.8f, 0}}, {{1, 0}}, 1, 0},
    {{{-0.9f, 0}}, {{0, 1}}, 0.9f, 0},    {{{0.6f, -0.5f}}, {{0.6f, -0.8f}}, 1, 0},
    {{{-1.4f, 0}}, {{0.6f, 0.8f}}, 0, 0}, {{{-0.6f, 0.3f}}, {{-0.8f, 0.6f}}, 0.8f, 0},
};

// Zero, or of an ordinary size.
static Uint half_from_float(float value) {
    int exponent = 0;
    const float fraction = frexpf(fabsf(value), &exponent);
    if (fraction == 0) return 0;
    return (value < 0 ? 0x8000u : 0) |
           (((Uint)(exponent + 13) << 10) + (Uint)lroundf(2048 * fraction));
}

static Uint bytes_from_floats(float low, float high, float scale) {
    return ((Uint)lroundf(low * scale) & 0xffu) | ((Uint)lroundf(high * scale) & 0xffu) << 8;
}

static BladeRecord record_of(Pose pose, float width) {
    return (BladeRecord){.x = ROOT.x,
                         .y = ROOT.y,
                         .z = ROOT.z,
                         .size = half_from_float(LENGTH) | half_from_float(width) << 16,
                         .bend = half_from_float(pose.bend.x) | half_from_float(pose.bend.y) << 16,
                         .facing = bytes_from_floats(pose.facing.x, pose.facing.y, 127),
                         .form = bytes_from_floats(pose.curve, pose.morph, 255)};
}

// Does the work of the cull and the build, for one blade.
static void append_blade(Gpu *gpu, Append *append, Buffer *blades, int list, BladeRecord record) {
    uint32_t masks[APPEND_LISTS] = {0};
    masks[list] = 1;
    const ListMeshes meshes = grass_draw_meshes();
    append_begin(gpu, append, 1);
    buffer_write(gpu, &append->masks, masks, sizeof masks);
    append_scan(append, 1, 1, &meshes);
    buffer_write(gpu, blades, &record, sizeof record);
}

static Silhouette draw_record(int list, BladeRecord record) {
    context_open();
    Error error = {0};
    assert_true(gladLoadGL(opengl_loader())); // the library's own pointers
    Heap heap = {0};
    Gpu gpu = gpu_create(&heap);
    GrassShaders shaders = {.heap = &heap};
    GrassDraw pass = grass_draw_create(&gpu);
    Append append = append_create(&gpu, 0);
    assert_succeeds(shaders_build(&gpu, &shaders, WANTS_OUTPUT(SWARD_DISPLAY), &error), error);
    Target target = {0};
    const TargetDesc desc = {"blade", SIDE, SIDE, .samples = 1, .colour = GL_RGBA8};
    assert_succeeds(target_reserve(&gpu, &target, &desc, &error), error);
    Buffer block = {0}, blades = {0};
    const ViewUniforms view = {.clip_from_eye = float4x4(glms_perspective(GLM_PI_2f, 1, 0.1f, 9)),
                               .sight = {.perspective = 1, .pixel_angle = 2.0f / SIDE}};
    buffer_write(&gpu, &block, &(FrameUniforms){.view = view, .target.samples = 1},
                 sizeof(FrameUniforms));
    for (GLuint binding = BLOCK_FRAME; binding <= BLOCK_PRESS; binding++)
        glBindBufferBase(GL_UNIFORM_BUFFER, binding, block.id);

    target_bind(&target);
    glClear(GL_COLOR_BUFFER_BIT);
    append_blade(&gpu, &append, &blades, list, record);
    grass_draw_blades(&pass, &(DrawInputs){&blades, &append, &shaders, SWARD_DISPLAY});

    static uint8_t pixels[SIDE][SIDE][4];
    glReadPixels(0, 0, SIDE, SIDE, GL_RGBA, GL_UNSIGNED_BYTE, pixels);
    Silhouette silhouette;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            silhouette.covered[y][x] = pixels[y][x][3] > 0;
    target_destroy(&gpu, &target);
    buffer_destroy(&gpu, &block);
    buffer_destroy(&gpu, &blades);
    append_destroy(&gpu, &append);
    grass_draw_destroy(&pass);
    gpu_destroy(&gpu);
    assert_gl_silent();
    return silhouette;
}

static Silhouette draw(int list, Pose pose) {
    return draw_record(list, record_of(pose, WIDTH));
}

static int area_of(Silhouette silhouette) {
    int covered = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            covered += silhouette.covered[y][x];
    return covered;
}

// Walks the spine in equal steps, so that it has the blade's length whatever the bend.
static void trace_arc(Pose pose, vec2s pixels[ARC_STEPS]) {
    const vec2s way = glms_vec2_normalize(pose.bend);
    vec3s at = ROOT;
    for (int step = 0; step < ARC_STEPS; step++) {
        const float t = ((float)step + 0.5f) / ARC_STEPS;
        const float tilt = glms_vec2_norm(pose.bend) * (1 + pose.curve * (2 * t - 1));
        at = glms_vec3_muladds((vec3s){{way.x * sinf(tilt), cosf(tilt), way.y * sinf(tilt)}},
                               LENGTH / ARC_STEPS, at);
        pixels[step] = (vec2s){{(1 - at.x / at.z) * SIDE / 2, (1 - at.y / at.z) * SIDE / 2}};
    }
}

// Pixels: the furthest that the silhouette strays from the spine, or the spine from it.
static float distance_from_arc(const Silhouette *silhouette, Pose pose) {
    vec2s arc[ARC_STEPS];
    trace_arc(pose, arc);
    float gaps[ARC_STEPS], furthest = 0;
    for (int step = 0; step < ARC_STEPS; step++)
        gaps[step] = SIDE;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            if (!silhouette->covered[y][x]) continue;
            float nearest = SIDE;
            for (int step = 0; step < ARC_STEPS; step++) {
                const float away =
                    glms_vec2_distance(arc[step], (vec2s){{(float)x + 0.5f, (float)y + 0.5f}});
                nearest = fminf(nearest, away);
                gaps[step] = fminf(gaps[step], away);
            }
            furthest = fmaxf(furthest, nearest);
        }
    }
    // The last of the tip is too thin to be sure of a pixel.
    for (int step = 0; step < ARC_STEPS * 9 / 10; step++)
        furthest = fmaxf(furthest, gaps[step]);
    return furthest;
}

static void a_near_blade_follows_its_arc(void **unused) {
    (void)unused;
    const float half_width = WIDTH / 2 / -ROOT.z * SIDE / 2;
    for (size_t i = 0; i < COUNT_OF(POSES); i++) {
        const Silhouette curved = draw(LIST_FINE, POSES[i]);
        const float distance = distance_from_arc(&curved, POSES[i]);
        if (distance > half_width + 1.2f)
            fail_msg("pose %zu strays by %g pixels", i, (double)distance);
    }
    const Silhouette straight_edged = draw(LIST_BLADE, POSES[1]);
    assert_true(distance_from_arc(&straight_edged, POSES[1]) > half_width + 2);
}

static void a_curve_under_a_pixel_wide_keeps_its_area(void **unused) {
    (void)unused;
    int whole = 0, narrow = 0;
    for (size_t i = 0; i < COUNT_OF(POSES); i++) {
        whole += area_of(draw(LIST_FINE, POSES[i]));
        narrow += area_of(draw_record(LIST_FINE, record_of(POSES[i], WIDTH / 10)));
    }
    assert_in_range(narrow, whole / 14, whole / 7);
}

static void assert_same(Silhouette a, Silhouette b) {
    int differing = 0;
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            differing += a.covered[y][x] != b.covered[y][x];
    assert_true(area_of(a) > 100);
    assert_in_range(differing, 0, area_of(a) / 25);
}

static void each_shape_has_become_the_next_when_they_swap(void **unused) {
    (void)unused;
    for (size_t i = 0; i < COUNT_OF(POSES); i++) {
        Pose morphed = POSES[i];
        morphed.morph = 1;
        assert_same(draw(LIST_FINE, morphed), draw(LIST_BLADE, POSES[i]));
        assert_same(draw(LIST_BLADE, morphed), draw(LIST_FAR, POSES[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_near_blade_follows_its_arc),
        cmocka_unit_test(a_curve_under_a_pixel_wide_keeps_its_area),
        cmocka_unit_test(each_shape_has_become_the_next_when_they_swap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
