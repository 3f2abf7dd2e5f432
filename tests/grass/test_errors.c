// Wrong input is a value with a message, and the Sward goes on working.
#include "support/host.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

static SwardView good_view(void) {
    return (SwardView){.camera = host_camera((vec3s){{0, 2, 5}}, glms_vec3_zero())};
}

#define assert_refused(call, cause) \
    do { \
        sward_begin_frame(sward, NAN); /* so that no older message can pass */ \
        assert_false(call); \
        assert_int_equal(sward_error(sward)->status, SWARD_BAD_INPUT); \
        assert_contains(sward_error(sward)->message, cause); \
    } while (0)

// No refusal may change the picture.
typedef struct {
    Host *host;
    HostPicture before;
} Trial;

static int open_trial(void **state) {
    static Trial trial;
    Host *host = trial.host = host_open(NULL);
    SwardGroundDesc desc = host_hills(host, 20, 9, 0.5f);
    desc.masks[SWARD_HEIGHT] = host_mask(host, SWARD_HEIGHT, 4, 4, 0);
    host_add(host, desc);
    trial.before = host_draw_view(host, good_view(), SWARD_DISPLAY);
    assert_true(host_covered(trial.before) > 0.05);
    *state = &trial;
    return 0;
}

static int close_trial(void **state) {
    const Trial *trial = *state;
    const HostPicture after = host_draw_view(trial->host, good_view(), SWARD_DISPLAY);
    assert_int_equal(host_differing(after, trial->before, 0), 0);
    host_close(trial->host);
    return 0;
}

#define trial_test(test) cmocka_unit_test_setup_teardown(test, open_trial, close_trial)

static Host *host_of(void **state) {
    return ((Trial *)*state)->host;
}

static SwardGlFunction load_nothing(const char *name) {
    (void)name;
    return NULL;
}

static void release_nothing(void *user, void *block) {
    (void)user, (void)block;
}

static void a_bad_start_is_refused_and_harms_no_other(void **state) {
    (void)state;
    SwardError error;
    assert_null(sward_create(NULL, NULL));
    assert_null(sward_create(&(SwardDesc){0}, &error));
    assert_contains(error.message, "load_gl");
    SwardDesc desc = host_desc();
    desc.allocator.release = release_nothing;
    assert_null(sward_create(&desc, &error));
    assert_contains(error.message, "allocator");
    assert_null(sward_create(&(SwardDesc){.load_gl = load_nothing}, &error));
    assert_contains(error.message, "context");
    assert_int_equal(error.status, SWARD_BAD_INPUT);
}

static void bad_looks_are_refused(void **state) {
    Sward *sward = host_of(state)->sward;
    assert_refused(sward_set(sward, "grass.hieght", "1"), "grass.height");
    assert_refused(sward_set(sward, "grass.density_map", "a.png"), "no such setting");
    assert_refused(sward_set(sward, "grass.height", "tall"), "grass.height");
    assert_refused(sward_set(sward, "grass.color", "#12"), "grass.color");
    assert_refused(sward_set(sward, "grass.shape", "tree"), "tuft");
    assert_refused(sward_set(sward, "grass.height", NULL), "NULL");
    assert_refused(sward_set_number(sward, "grass.height", 99), "grass.height");
    assert_refused(sward_set_number(sward, "grass.height", NAN), "grass.height");
    assert_refused(sward_set_number(sward, "scene.seed", 1.5), "scene.seed");
    assert_refused(sward_set_light(sward, NULL), "NULL");
    assert_refused(sward_set_light(sward, &(SwardLight){.exposure = 1}), "to_sun");
    assert_refused(sward_set_light(sward, &(SwardLight){.to_sun = {0, 1, 0}}), "exposure");
    assert_refused(sward_set_light(sward, &(SwardLight){{0, 1, 0}, .sky = {NAN}, .exposure = 1}),
                   "finite");
    assert_refused(sward_set_tuft(sward, &(SwardTuft){.alpha = {(uint8_t[4]){0}, 0, 1}}), "0x1");
    assert_refused(sward_set_tuft(sward, &(SwardTuft){.color = {NULL, 4, 4}}), "pixels");
    assert_refused(sward_set_hooks(sward, &(SwardHooks){.paint = "void f() {}"}), "sward_paint");
    assert_refused(sward_set_hooks(sward, &(SwardHooks){.common = "#version 430"}), "#version");
    assert_refused(sward_glsl(sward, 9), "SwardGlsl");
}

static void bad_ground_is_refused(void **state) {
    Sward *sward = host_of(state)->sward;
    const float heights[] = {0, 0, 0, NAN};
    const uint8_t texels[4] = {0};
    const struct {
        SwardGroundDesc desc;
        const char *cause;
    } cases[] = {
        {{.center = {50}}, "size"},
        {{.center = {50}, .size = {NAN, 1}}, "size"},
        {{.center = {1e9}, .size = {1, 1}}, "center"},
        {{.center = {12}, .size = {5, 5}}, "overlaps"},
        {{.center = {50}, .size = {1, 1}, .columns = 2, .rows = 2}, "heights"},
        {{.center = {50}, .size = {1, 1}, .heights = heights}, "0x0"},
        {{.center = {50}, .size = {1, 1}, .heights = heights, .columns = 2, .rows = 2}, "NaN"},
        {{.center = {50}, .size = {1, 1}, .masks = {{.texels = texels}}}, "mask"},
        {{.center = {50}, .size = {1, 1}, .masks = {{NULL, 2, 2, {0}}}}, "no texels"},
        {{.center = {50}, .size = {1, 1}, .masks = {{texels, 2, 2, {1, 0}}}}, "span"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_refused(sward_add_ground(sward, &cases[i].desc), cases[i].cause);
    assert_refused(sward_add_ground(sward, NULL), "NULL");

    SwardGround *ground = host_of(state)->pieces[0].ground;
    const SwardRegion good = {0, 0, 2, 2, 0};
    assert_refused(sward_write_heights(sward, NULL, good, heights), "ground");
    assert_refused(sward_write_heights(sward, ground, good, NULL), "NULL");
    assert_refused(sward_write_heights(sward, ground, good, heights), "NaN");
    assert_refused(sward_write_heights(sward, ground, (SwardRegion){8, 0, 2, 1, 0}, heights),
                   "9x9");
    assert_refused(sward_write_heights(sward, ground, (SwardRegion){0}, heights), "empty");
    assert_refused(sward_write_heights(sward, ground, (SwardRegion){0, 0, 2, 2, 1}, heights),
                   "stride");
    assert_refused(
        sward_write_mask(sward, ground, SWARD_HEIGHT, (SwardRegion){-1, 0, 2, 2, 0}, texels),
        "4x4");
    assert_refused(sward_write_mask(sward, ground, SWARD_LEAN, good, texels), "sward_set_mask");
    assert_refused(sward_write_mask(sward, ground, SWARD_MASK_COUNT, good, texels), "MaskKind");
    assert_refused(sward_set_mask(sward, ground, SWARD_HEIGHT, &(SwardMask){texels, -1, 2, {0}}),
                   "-1x2");
    assert_refused(sward_set_solids(sward, ground, NULL, 1), "corners");
    assert_refused(sward_set_solids(sward, ground, (float[9]){INFINITY}, 1), "corners");

    Host *other = host_open(NULL);
    SwardGround *foreign = host_add(other, (SwardGroundDesc){.size = {1, 1}});
    assert_refused(sward_bind_ground(sward, foreign), "another Sward's");
    sward_remove_ground(sward, foreign);
    host_close(other);
}

static void bad_views_are_refused(void **state) {
    Sward *sward = host_of(state)->sward;
    const mat4s look = host_look((vec3s){{1, 2, 5}}, glms_vec3_zero()), lens = host_lens();
    const struct {
        SwardCamera camera;
        const char *cause;
    } cases[] = {{host_camera_of(glms_mat4_zero(), lens), "camera.view"},
                 {host_camera_of(lens, look), "camera.view"},
                 {host_camera_of(glms_mat4_transpose(look), lens), "camera.view"},
                 {host_camera_of(glms_scale_uni(look, 2), lens), "camera.view"},
                 {host_camera_of(look, glms_mat4_zero()), "camera.projection"},
                 {host_camera_of(look, glms_mat4_transpose(lens)), "camera.projection"},
                 {host_camera_of(look, glms_mat4_mul(lens, look)), "camera.projection"},
                 {host_camera_of(look, glms_perspective(1, NAN, 1, 2)), "NaN"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_refused(sward_set_view(sward, &(SwardView){.camera = cases[i].camera}),
                       cases[i].cause);
        assert_refused(sward_draw(sward, SWARD_DISPLAY), "no view");
    }
    SwardView view = good_view();
    view.cull = &cases[0].camera;
    assert_refused(sward_set_view(sward, &view), "view.cull");
    view = good_view();
    view.camera.height = -1;
    assert_refused(sward_set_view(sward, &view), "height");
    view = good_view();
    view.camera.origin[1] = NAN;
    assert_refused(sward_set_view(sward, &view), "origin");
    view = good_view();
    view.ground_error = -1;
    assert_refused(sward_set_view(sward, &view), "ground_error");
    assert_refused(sward_set_view(sward, NULL), "NULL");
    assert_refused(sward_begin_frame(sward, INFINITY), "time is inf");
}

static void a_draw_that_could_show_nothing_is_refused(void **state) {
    Host *host = host_of(state);
    Sward *sward = host->sward;
    assert_refused(sward_draw(sward, 4), "SwardOutput");
    assert_refused(sward_prepare(sward, -1), "SwardOutput");
    glViewport(0, 0, 0, 0);
    assert_refused(sward_draw(sward, SWARD_DISPLAY), "viewport");
    host_clear(host);
    glDrawBuffer(GL_NONE);
    assert_refused(sward_draw(sward, SWARD_LINEAR), "draw buffer");
    assert_sward(host, sward_draw(sward, SWARD_DEPTH));
    host_clear(host);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, 0);
    assert_refused(sward_draw(sward, SWARD_DISPLAY), "no depth buffer");
    for (GLenum i = 0; i < HOST_COLOURS; i++)
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0 + i, GL_RENDERBUFFER, 0);
    glDisable(GL_DEBUG_OUTPUT); // the driver says so too
    assert_refused(sward_draw(sward, SWARD_DISPLAY), "not complete");
    glEnable(GL_DEBUG_OUTPUT);
    host_resize(host, HOST_WIDTH, HOST_HEIGHT, 1);
    const SwardGroundDesc desc = host->pieces[0].desc;
    host_remove_all(host);
    assert_refused(sward_draw(sward, SWARD_DISPLAY), "no ground");
    host_add(host, desc);
}

static void bad_movers_are_refused(void **state) {
    Sward *sward = host_of(state)->sward;
    assert_refused(sward_set_bodies(sward, NULL, 1), "array");
    assert_refused(sward_set_bodies(sward, &(SwardBody){0}, SWARD_MAX_BODIES + 1), "256");
    assert_refused(sward_set_bodies(sward, (SwardBody[2]){{.reach = 1}}, 2), "bodies[1].reach");
    assert_refused(sward_set_bodies(sward, &(SwardBody){{NAN}, 1, {0}}, 1), "position");
    assert_refused(sward_press(sward, NULL, 0), "NULL");
    assert_refused(sward_press(sward, &(SwardPress){.radius = 1}, 0), "pressure");
    assert_refused(sward_press(sward, &(SwardPress){.pressure = 1}, 0), "radius");
    assert_refused(sward_press(sward, &(SwardPress){SWARD_LEFT_FOOT, .pressure = 1}, 0), "heel");
    assert_refused(sward_press(sward, &(SwardPress){.shape = 3}, 0), "SwardPressShape");
    assert_refused(sward_press(sward, &(SwardPress){.radius = 1, .pressure = 1}, NAN), "place or");
    assert_refused(sward_wind_at(sward, NAN, 0, &(SwardWind){0}), "place");
    assert_refused(sward_wind_at(sward, 0, 0, NULL), "NULL");
}

static void every_call_takes_a_null_sward(void **state) {
    (void)state;
    const SwardView view = good_view();
    const SwardLight light = sward_default_light();
    const float corner[9] = {0};
    const SwardRegion region = {0, 0, 1, 1, 0};
    const bool results[] = {sward_set(NULL, "grass.height", "1"),
                            sward_set_number(NULL, "grass.height", 1),
                            sward_set_light(NULL, &light),
                            sward_set_tuft(NULL, &(SwardTuft){0}),
                            sward_add_ground(NULL, &(SwardGroundDesc){.size = {1, 1}}),
                            sward_write_heights(NULL, NULL, region, corner),
                            sward_write_mask(NULL, NULL, SWARD_HEIGHT, region, (uint8_t[]){0}),
                            sward_set_mask(NULL, NULL, SWARD_HEIGHT, NULL),
                            sward_set_solids(NULL, NULL, corner, 1),
                            sward_begin_frame(NULL, 0),
                            sward_set_view(NULL, &view),
                            sward_draw(NULL, SWARD_DISPLAY),
                            sward_prepare(NULL, SWARD_DISPLAY),
                            sward_glsl(NULL, SWARD_GLSL_FIELD),
                            sward_bind_ground(NULL, NULL),
                            sward_set_hooks(NULL, &(SwardHooks){0}),
                            sward_set_bodies(NULL, NULL, 0),
                            sward_press(NULL, &(SwardPress){.radius = 1, .pressure = 1}, 0),
                            sward_wind_at(NULL, 0, 0, &(SwardWind){0}),
                            sward_reach(NULL).blades > 0,
                            sward_is_hidden(NULL, corner, corner),
                            sward_stats(NULL, true).gpu_bytes,
                            sward_read_blades(NULL, &(SwardBlade){.height = 0}, 1),
                            sward_heights_texture(NULL),
                            sward_noise_texture(NULL)};
    assert_memory_equal(results, (bool[COUNT_OF(results)]){0}, sizeof results);
    sward_remove_ground(NULL, NULL);
    sward_clear_presses(NULL);
    sward_settle_wind(NULL, true);
    sward_visit_nodes(NULL, NULL, NULL);
    sward_destroy(NULL);
    assert_contains(sward_error(NULL)->message, "NULL");
}

static void nothing_is_printed(void **state) {
    (void)state;
    Host *host = host_open(NULL);
    glDebugMessageControl(GL_DEBUG_SOURCE_SHADER_COMPILER, GL_DONT_CARE, GL_DONT_CARE, 0, NULL,
                          false);
    fflush(NULL);
    const int saved[] = {dup(STDOUT_FILENO), dup(STDERR_FILENO)};
    const int file = open("printed", O_WRONLY | O_CREAT, 0600);
    dup2(file, STDOUT_FILENO);
    dup2(file, STDERR_FILENO);
    const bool any_passed =
        sward_create(NULL, NULL) || sward_set(host->sward, "no.such", "1") ||
        sward_draw(host->sward, SWARD_DISPLAY) ||
        (sward_set_hooks(host->sward, &(SwardHooks){.root = "float sward_root(vec3) { ?"}) &&
         sward_prepare(host->sward, SWARD_DISPLAY));
    fflush(NULL);
    dup2(saved[0], STDOUT_FILENO);
    dup2(saved[1], STDERR_FILENO);
    close(saved[0]);
    close(saved[1]);
    close(file);
    assert_false(any_passed);
    assert_file_holds("printed", "");
    host_close(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        trial_test(bad_looks_are_refused),
        trial_test(bad_ground_is_refused),
        trial_test(bad_views_are_refused),
        trial_test(a_draw_that_could_show_nothing_is_refused),
        trial_test(bad_movers_are_refused),
        trial_test(a_bad_start_is_refused_and_harms_no_other),
        cmocka_unit_test(every_call_takes_a_null_sward),
        scratch_test(nothing_is_printed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
