// A scene's edits: across reloads of its files, and into them.
#include "demo/editor/document_save.h"
#include "io/files/memory.h"
#include "io/files/path.h"
#include "io/settings/names.h"
#include "io/settings/value.h"
#include "support/scratch.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Document *document;
static Error error;

static int close_and_leave(void **state) {
    document_close(document);
    document = NULL;
    return scratch_leave(state);
}
#define document_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, close_and_leave)

// `override` may be NULL.
static void open_as(const char *name, const char *override, EditKind kind) {
    document_close(document);
    document = document_open(name, &override, override != NULL, kind, &error);
    assert_succeeds(document, error);
}

static void open_scene(const char *name, const char *override) {
    open_as(name, override, EDIT_OVERRIDE);
}

static const Settings *in_force(void) {
    static Settings settings;
    edits_apply(&document->edits, &document->scene, NULL, &settings);
    return &settings;
}

static void act(EditKind kind, const char *name, const char *value, bool continuing) {
    Settings values = *in_force();
    Setting setting;
    assert_true(setting_find(name, &setting));
    assert_succeeds(setting_parse(&values, setting, value, "", &error), error);
    edits_add(&document->edits, &document->scene, &document->on_disk, kind, setting, &values,
              continuing);
}

static void tune(const char *name, const char *value) {
    act(EDIT_MADE, name, value, false);
}

static int unsaved_count(void) {
    bool unsaved[SETTING_COUNT];
    return edits_unsaved(&document->edits, unsaved);
}

// A count of -1 is for files that do not load.
static Conflicts reload(void) {
    static Revision revision;
    error = (Error){0};
    const Conflicts conflicts = document_reread(document, &revision, &error)
                                    ? document_adopt(document, &revision)
                                    : (Conflicts){.count = -1};
    free(revision.text.data);
    return conflicts;
}

static void save(void) {
    assert_succeeds(document_save(document, in_force(), &error), error);
    assert_int_equal(unsaved_count(), 0);
}

// The copy must give the scene that was on screen.
static void save_copy(const char *expected_path) {
    const Settings before = *in_force();
    Path path;
    assert_succeeds(document_free_name(document, NAME_OF_COPY, path, &error), error);
    assert_string_equal(path, expected_path);
    assert_succeeds(document_save_as(document, &before, path, &error), error);
    assert_int_equal(reload().count, 0);
    assert_string_equal(document->scene.sources[0].name, expected_path);
    assert_false(settings_differ(&document->scene.settings, &before));
}

static void assert_not_saved(const char *message) {
    error = (Error){0};
    assert_false(document_save(document, in_force(), &error));
    assert_contains(error.text, message);
    assert_true(unsaved_count() > 0);
}

static void keeps_everything_that_did_not_change(void **state) {
    (void)state;
    write_text("a.ini", "\xef\xbb\xbf; Mine\r\n[ Grass ]\r\n  Height = 0.30   # tall\r\n"
                        "color_map =; none\r\n\r\n; Weather\r\n[wind]\r\nspeed=2.50\r\n"
                        "[grass]\r\nlean = 0");
    open_scene("a.ini", "wind.strength=0.125");
    tune("grass.height", "0.7");
    tune("grass.lean", "1");
    tune("grass.width", "0.125");
    tune("grass.color_map", "maps/a #1.png");
    tune("camera.position", "1 2 3.5");
    act(EDIT_LOOK, "debug.view", "wind", false);
    save();
    assert_file_holds("a.ini", "\xef\xbb\xbf; Mine\r\n[ Grass ]\r\n  Height = 0.7   # tall\r\n"
                               "color_map = \"maps/a #1.png\" ; none\r\nwidth = 0.125\r\n\r\n"
                               "; Weather\r\n[wind]\r\nspeed=2.50\r\nstrength = 0.125\r\n"
                               "[grass]\r\nlean = 1\r\n\r\n[camera]\r\nposition = 1 2 3.5\r\n");
    assert_int_equal(in_force()->debug.view, VIEW_WIND);
    assert_int_equal(count_files(), 1);
}

static void the_list_holds_what_was_done_in_order(void **state) {
    (void)state;
    open_scene("meadow", NULL);
    tune("grass.height", "1");
    act(EDIT_MADE, "grass.height", "2", true);
    tune("grass.lean", "0");
    act(EDIT_MADE, "grass.height", "3", true);
    assert_int_equal(document->edits.count, 3);
    assert_string_equal(document->edits.list[0].value, "2");
    assert_true(in_force()->grass.height == 3 && unsaved_count() == 2);
    edits_withdraw(&document->edits, EDIT_MADE, document->edits.list[0].setting);
    assert_true(in_force()->grass.height == document->scene.settings.grass.height);
    assert_true(unsaved_count() == 1 && document->edits.count == 3);
}

static void a_look_hides_an_edit_and_does_not_lose_it(void **state) {
    (void)state;
    write_text("a.ini", "");
    open_scene("a.ini", NULL);
    tune("grass.density_scale", "0.75");
    act(EDIT_LOOK, "grass.density_scale", "1", true);
    save();
    assert_file_holds("a.ini", "[grass]\ndensity_scale = 0.75\n");
    assert_int_equal(reload().count, 0);
    assert_true(in_force()->grass.density_scale == 1);
}

static void only_the_user_s_own_edits_are_written(void **state) {
    (void)state;
    write_text("base.ini", "[grass]\nheight = 1\n[prop1]\nkind = tree\n");
    write_text("a.ini", "[scene]\nbase = base.ini\n");
    open_scene("a.ini", NULL);
    // The base has moved on, and has not been loaded.
    write_text("base.ini", "[grass]\nheight = 2\ndensity_map = absent.png\nbroken\n");
    save();
    assert_file_holds("a.ini", "[scene]\nbase = base.ini\n");
    tune("prop1.kind", "none");
    save();
    assert_file_holds("a.ini", "[scene]\nbase = base.ini\n\n[prop1]\nkind = none\n");
    assert_int_equal(in_force()->prop[0].kind, PROP_NONE);
}

static void the_newer_edit_wins_and_is_named(void **state) {
    (void)state;
    write_text("a.ini", "[grass]\nheight = 1\n");
    open_scene("a.ini", "grass.height=1.25");
    tune("grass.lean", "0");
    tune("wind.speed", "9");
    write_text("a.ini", "[grass]\nheight = 1\nwidth = 0.5\n[wind]\nspeed = 9\n");
    assert_int_equal(reload().count, 0);
    assert_true(in_force()->grass.height == 1.25f && in_force()->grass.width == 0.5f);
    assert_int_equal(unsaved_count(), 1);

    write_text("a.ini", "[grass]\nheight = 2\n");
    const Conflicts conflicts = reload();
    assert_true(conflicts.count == 1 && conflicts.first_kind == EDIT_OVERRIDE);
    assert_true(setting_is_same(conflicts.first, setting_named("grass.height")));
    save();
    assert_file_holds("a.ini", "[grass]\nheight = 2\nlean = 0\n");
}

static void an_override_of_the_base_is_saved_or_gives_way(void **state) {
    (void)state;
    write_text("a.ini", "[scene]\nbase = meadow\n");
    write_text("tufts", "[grass]\nheight = 3\n");
    open_scene("a.ini", "scene.base=./tufts");
    save();
    assert_file_holds("a.ini", "[scene]\nbase = ./tufts\n");

    open_scene("a.ini", "scene.base=meadow");
    write_text("a.ini", "[scene]\nbase = pitch\n");
    reload();
    assert_true(in_force()->pitch.enabled);
    save();
    assert_file_holds("a.ini", "[scene]\nbase = pitch\n");
}

static void overrides_for_another_scene_are_not_saved(void **state) {
    (void)state;
    static const char TEXT[] = "[scene]\nbase = meadow\n[terrain]\nheightmap = own.png\n";
    write_text("a.ini", TEXT);
    open_as("a.ini", "terrain.heightmap=other.png", EDIT_LOOK);
    assert_string_equal(path_name(in_force()->terrain.heightmap), "other.png");
    save();
    open_as("a.ini", "scene.base=pitch", EDIT_LOOK);
    save();
    assert_file_holds("a.ini", TEXT);
    write_text("land.r16", "12345678");
    open_as("land.r16", "terrain.heightmap=other.png", EDIT_LOOK);
    assert_string_equal(path_name(in_force()->terrain.heightmap), "land.r16");
}

static void an_edit_outlasts_a_file_being_rewritten(void **state) {
    (void)state;
    static const char TEXT[] = "[scene]\nbase = meadow\n[grass]\nheight = 1.25\n";
    write_text("a.ini", TEXT);
    open_scene("a.ini", NULL);
    tune("grass.height", "3");
    write_text("a.ini", "");
    assert_int_equal(reload().count, -1);
    assert_contains(error.text, "a.ini: the file is empty");
    assert_not_saved("changes that are not loaded");
    for (size_t size = 1; size < sizeof TEXT; size++) {
        write_bytes("a.ini", TEXT, size);
        reload();
    }
    assert_true(in_force()->grass.height == 3);
    assert_int_equal(unsaved_count(), 1);

    // A whole file's new value is final, even if the old one comes back.
    write_text("a.ini", "[grass]\nheight = 2\n");
    assert_int_equal(reload().count, 1);
    write_text("a.ini", TEXT);
    reload();
    assert_true(in_force()->grass.height == 1.25f && unsaved_count() == 0);
}

static void an_edit_is_newer_than_a_file_that_failed_to_load(void **state) {
    (void)state;
    write_text("a.ini", "[grass]\nheight = 1\n");
    open_scene("a.ini", NULL);
    write_text("a.ini", "[grass]\nheight = 2\ntypo\n");
    assert_int_equal(reload().count, -1);
    tune("grass.height", "3");
    assert_true(in_force()->grass.height == 3);
    write_text("a.ini", "[grass]\nheight = 2\n");
    assert_int_equal(reload().count, 0);
    assert_true(in_force()->grass.height == 3);
}

static void a_file_that_will_not_do_gets_a_copy(void **state) {
    (void)state;
    static const char TEXT[] = "; mine\n[grass]\nheight = 1\n";
    write_text("a.ini", TEXT);
    open_scene("a.ini", NULL);
    tune("grass.height", "3");
    write_text("a.ini", "[grass]\nheight = \n");
    assert_not_saved("changes that are not loaded");
    write_text("a.ini", TEXT);
    assert_int_equal(chmod("a.ini", 0444), 0);
    assert_not_saved("cannot write");
    assert_file_holds("a.ini", TEXT);
    assert_int_equal(remove("a.ini"), 0);
    assert_not_saved("the file is gone");
    save_copy("a-2.ini");
    assert_file_holds("a-2.ini", "; mine\n[grass]\nheight = 3\n");
}

static void a_copy_in_another_folder_finds_the_same_files(void **state) {
    (void)state;
    assert_int_equal(mkdir("locked", 0700), 0);
    write_text("locked/base.ini", "[grass]\nlean = 0\n");
    write_text("locked/a.ini", "[scene]\nbase = base.ini\n[grass]\ndensity_map = mask.png\n");
    assert_int_equal(chmod("locked", 0500), 0);
    open_scene("locked/a.ini", NULL);
    tune("grass.height", "3");
    save_copy("a-2.ini");
    assert_int_equal(chmod("locked", 0700), 0);
    assert_file_holds("a-2.ini", "[scene]\nbase = locked/base.ini\n[grass]\n"
                                 "density_map = locked/mask.png\nheight = 3\n");
}

static void a_link_to_a_scene_goes_by_the_real_file(void **state) {
    (void)state;
    assert_int_equal(mkdir("real", 0700), 0);
    write_text("real/base.ini", "[grass]\nlean = 0\n");
    write_text("real/a.ini", "[scene]\nbase = base.ini\n[grass]\ndensity_map = mask.png\n");
    assert_int_equal(symlink("real/a.ini", "link.ini"), 0);
    open_scene("link.ini", NULL);
    assert_contains(in_force()->grass.density_map, "/real/mask.png");
    assert_true(in_force()->grass.lean == 0);
    tune("grass.height_map", "real/short.png");
    save();
    assert_file_holds("real/a.ini", "[scene]\nbase = base.ini\n[grass]\ndensity_map = mask.png\n"
                                    "height_map = short.png\n");
}

static void a_built_in_scene_gets_a_new_file(void **state) {
    (void)state;
    write_text("my-meadow.ini", "taken");
    open_scene("meadow", NULL);
    tune("scene.seed", "987");
    save_copy("my-meadow-2.ini");
    assert_file_holds("my-meadow.ini", "taken");
    assert_file_holds("my-meadow-2.ini", "[scene]\nbase = meadow\nseed = 987\n");
    tune("scene.seed", "5");
    save();
    assert_file_holds("my-meadow-2.ini", "[scene]\nbase = meadow\nseed = 5\n");
}

static void a_heightmap_gets_a_file_beside_it(void **state) {
    (void)state;
    assert_int_equal(mkdir("maps", 0700), 0);
    write_text("maps/land.r16", "12345678");
    open_scene("maps/land.r16", NULL);
    Settings shown = *in_force();
    shown.terrain.size = 256;
    shown.terrain.height = 26;
    Path path;
    assert_succeeds(document_free_name(document, NAME_OF_COPY, path, &error), error);
    assert_succeeds(document_save_as(document, &shown, path, &error), error);
    assert_file_holds("maps/land.ini",
                      "[terrain]\nsize = 256\nheight = 26\nheightmap = land.r16\n");
}

static void auto_is_saved_as_the_word(void **state) {
    (void)state;
    write_text("a.ini", "[grass]\ndistance = 60 ; far\n");
    open_scene("a.ini", NULL);
    tune("grass.distance", "auto");
    save();
    assert_file_holds("a.ini", "[grass]\ndistance = auto ; far\n");
    open_scene("a.ini", NULL);
    assert_true(in_force()->grass.distance == 0);
    tune("grass.distance", "45");
    save();
    assert_file_holds("a.ini", "[grass]\ndistance = 45 ; far\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        document_test(keeps_everything_that_did_not_change),
        document_test(the_list_holds_what_was_done_in_order),
        document_test(a_look_hides_an_edit_and_does_not_lose_it),
        document_test(only_the_user_s_own_edits_are_written),
        document_test(the_newer_edit_wins_and_is_named),
        document_test(an_override_of_the_base_is_saved_or_gives_way),
        document_test(overrides_for_another_scene_are_not_saved),
        document_test(an_edit_outlasts_a_file_being_rewritten),
        document_test(an_edit_is_newer_than_a_file_that_failed_to_load),
        document_test(a_file_that_will_not_do_gets_a_copy),
        document_test(a_copy_in_another_folder_finds_the_same_files),
        document_test(a_link_to_a_scene_goes_by_the_real_file),
        document_test(a_built_in_scene_gets_a_new_file),
        document_test(a_heightmap_gets_a_file_beside_it),
        document_test(auto_is_saved_as_the_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
