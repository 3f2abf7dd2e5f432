#include "settings/names.h"
#include "settings/scene_save.h"
#include "settings/value.h"
#include "support/scratch.h"

#include <sys/stat.h>

static LoadedScene scene;
static Settings tuned;

// `override` may be NULL.
static void load(const char *name, const char *override) {
    Error error = {0};
    assert_succeeds(scene_load(name, &override, override != NULL, &scene, &error), error);
    tuned = scene.settings;
}

static void tune(const char *name, const char *value) {
    Setting setting;
    Error error = {0};
    assert_true(setting_find(name, &setting));
    assert_succeeds(setting_parse(&tuned, setting, value, "", &error), error);
}

static void save(const char *expected_path) {
    Error error = {0};
    assert_succeeds(scene_save(&scene, &tuned, &error), error);
    assert_string_equal(scene.sources[0].name, expected_path);
    assert_false(settings_differ(&scene.settings, &tuned));
}

static void assert_not_saved(const char *message) {
    Error error = {0};
    assert_false(scene_save(&scene, &tuned, &error));
    assert_contains(error.text, message);
}

static void keeps_everything_that_did_not_change(void **state) {
    (void)state;
    write_text("a.ini", "\xef\xbb\xbf; Mine\r\n[ Grass ]\r\n  Height = 0.30   # tall\r\n"
                        "color_map =; none\r\n\r\n; Weather\r\n[wind]\r\nspeed=2.50\r\n"
                        "[grass]\r\nlean = 0");
    load("a.ini", "wind.strength=0.125");
    tune("grass.height", "0.7");
    tune("grass.lean", "1");
    tune("grass.width", "0.125");
    tune("grass.color_map", "maps/a #1.png");
    tune("camera.position", "1 2 3.5");
    save("a.ini");
    assert_file_holds("a.ini", "\xef\xbb\xbf; Mine\r\n[ Grass ]\r\n  Height = 0.7   # tall\r\n"
                               "color_map = \"maps/a #1.png\" ; none\r\nwidth = 0.125\r\n\r\n"
                               "; Weather\r\n[wind]\r\nspeed=2.50\r\nstrength = 0.125\r\n"
                               "[grass]\r\nlean = 1\r\n\r\n[camera]\r\nposition = 1 2 3.5\r\n");
    tune("camera.position", "auto");
    save("a.ini");
    assert_int_equal(count_files(), 1);
}

static void leaves_the_base_alone(void **state) {
    (void)state;
    write_text("base.ini", "[prop1]\nkind = tree\n");
    write_text("a.ini", "[scene]\nbase = base.ini\n");
    load("a.ini", NULL);
    tune("prop1.kind", "none");
    save("a.ini");
    assert_file_holds("a.ini", "[scene]\nbase = base.ini\n\n[prop1]\nkind = none\n");
    assert_file_holds("base.ini", "[prop1]\nkind = tree\n");
}

static void never_overwrites_an_edit(void **state) {
    (void)state;
    write_text("a.ini", "[grass]\nheight = 1\n");
    load("a.ini", NULL);
    tune("grass.height", "3");
    static const char *const EDITS[] = {"[grass]\nheight = 2\n", "[grass]\nheight = \n"};
    for (int i = 0; i < 2; i++) {
        write_text("a.ini", EDITS[i]);
        assert_not_saved("edited after it was loaded");
        assert_file_holds("a.ini", EDITS[i]);
    }
}

static void never_writes_a_file_that_would_not_load(void **state) {
    (void)state;
    load("meadow", NULL);
    tuned.camera.position = (Place){true, {{0, 1e9f, 0}}};
    assert_not_saved("camera.position");
    assert_int_equal(count_files(), 0);
}

static void a_built_in_scene_gets_a_new_file(void **state) {
    (void)state;
    write_text("my-meadow.ini", "taken");
    load("meadow", NULL);
    tune("scene.seed", "987");
    save("my-meadow-2.ini");
    assert_file_holds("my-meadow.ini", "taken");
    assert_file_holds("my-meadow-2.ini", "[scene]\nbase = meadow\nseed = 987\n");
    tune("scene.seed", "5");
    save("my-meadow-2.ini");
}

static void a_heightmap_gets_a_file_beside_it(void **state) {
    (void)state;
    assert_int_equal(mkdir("maps", 0700), 0);
    write_text("maps/land.r16", "12345678");
    load("maps/land.r16", NULL);
    tune("terrain.size", "256");
    tune("terrain.height", "26");
    save("maps/land.ini");
    assert_file_holds("maps/land.ini",
                      "[terrain]\nsize = 256\nheight = 26\nheightmap = land.r16\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(keeps_everything_that_did_not_change),
        scratch_test(leaves_the_base_alone),
        scratch_test(never_overwrites_an_edit),
        scratch_test(never_writes_a_file_that_would_not_load),
        scratch_test(a_built_in_scene_gets_a_new_file),
        scratch_test(a_heightmap_gets_a_file_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
