// A change of settings compiles the programs that use it, and no others.
#include "support/fixture.h"

#include "io/files/text.h"
#include "support/gl_watch.h"

#include <string.h>

static Text linked; // labels, each with a space after it
static int shaders_compiled;

GL_HOOK(void, CompileShader, (GLuint shader)) {
    shaders_compiled++;
    real_CompileShader(shader);
}

GL_HOOK(void, LinkProgram, (GLuint program)) {
    char label[64];
    glGetObjectLabel(GL_PROGRAM, program, sizeof label, NULL, label);
    text_add(&linked, "%s ", label);
    real_LinkProgram(program);
}

static bool is_among(const char *label, size_t length, const char *labels) {
    for (; *labels; labels += strcspn(labels, " ") + 1)
        if (strncmp(labels, label, length + 1) == 0) return true;
    return false;
}

static void assert_all_among(const char *some, const char *all, const char *change,
                             const char *fault) {
    for (size_t length = 0; *some; some += length + 1) {
        length = strcspn(some, " ");
        if (!is_among(some, length, all))
            fail_msg("%s %s %.*s, in: %s", change, fault, (int)length, some, linked.data);
    }
}

// `labels` is as `linked`. Programs that share a vertex shader share a label.
static void assert_compiles(Fixture *fixture, const char *change, const char *labels) {
    fixture_draw(fixture, 32, 18, 0);
    free(linked.data);
    linked = (Text){0};
    text_add(&linked, "%s", "");
    shaders_compiled = 0;
    fixture_set(fixture, change, NULL);
    fixture_draw(fixture, 32, 18, 0);
    assert_all_among(linked.data, labels, change, "needlessly compiles");
    assert_all_among(labels, linked.data, change, "does not compile");
    assert_int_equal(shaders_compiled > 0, *labels != '\0');
}

static void a_plain_change_compiles_nothing(void **state) {
    (void)state;
    static const char *const CHANGES[] = {
        "grass.height=0.7",   "grass.color=#804020", "grass.density=45", "wind.strength=2",
        "sun.azimuth=10",     "scene.seed=5",        "terrain.height=2", "render.msaa=4",
        "cull.frustum=false", "lod.enabled=false"};
    Fixture *fixture = fixture_open(NULL, NULL);
    for (size_t i = 0; i < COUNT_OF(CHANGES); i++)
        assert_compiles(fixture, CHANGES[i], "");
    fixture_close(fixture);
}

static void assert_feature_compiles(const char *change, const char *labels) {
    Fixture *fixture = fixture_open(NULL, NULL);
    assert_compiles(fixture, change, labels);
    fixture_close(fixture);
}

static void weather_compiles_only_its_own(void **state) {
    (void)state;
    assert_feature_compiles("weather.kind=rain",
                            "demo/weather.comp common/append_scan.comp demo/weather.vert ");
}

static void post_effects_compile_only_full_screen_passes(void **state) {
    (void)state;
    assert_feature_compiles("render.post=true", "demo/fullscreen.vert ");
}

// The terrain paints the far field, and so follows what the grass is made of.
static void plants_leave_the_blade_draws_alone(void **state) {
    (void)state;
    assert_feature_compiles(
        "plant1.share=0.1",
        "grass/survey_plant.comp grass/survey_table.comp "
        "grass/cull.comp grass/build.comp grass/head.vert demo/terrain.vert demo/country.vert ");
}

// The first solid also brings its part of the lightmap's bake.
static void an_actor_leaves_the_cull_and_the_blade_draws_alone(void **state) {
    (void)state;
    assert_feature_compiles(
        "actor1.kind=figure",
        "grass/press.comp grass/build.comp demo/terrain.vert demo/country.vert demo/solid.vert "
        "demo/caster.vert demo/overhead.vert demo/fullscreen.vert ");
}

static void a_debug_view_leaves_the_cull_and_the_sky_alone(void **state) {
    (void)state;
    assert_feature_compiles("debug.view=wind",
                            "grass/build.comp grass/blade.vert grass/fine_blade.vert "
                            "demo/terrain.vert demo/country.vert demo/fullscreen.vert ");
}

int main(void) {
    GL_INSTALL(CompileShader);
    GL_INSTALL(LinkProgram);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_plain_change_compiles_nothing),
        cmocka_unit_test(weather_compiles_only_its_own),
        cmocka_unit_test(post_effects_compile_only_full_screen_passes),
        cmocka_unit_test(plants_leave_the_blade_draws_alone),
        cmocka_unit_test(an_actor_leaves_the_cull_and_the_blade_draws_alone),
        cmocka_unit_test(a_debug_view_leaves_the_cull_and_the_sky_alone),
    };
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    free(linked.data);
    return failures;
}
