// Unsaved edits across reloads of the scene file.
#include "app/edits.h"
#include "support/test.h"

typedef struct {
    Settings loaded, current;
    Edits edits;
} Tuning;

// The user has raised grass.height in the panel, and chosen a debug view by key.
static void start(Tuning *tuning) {
    settings_default(&tuning->loaded);
    Settings before = tuning->loaded;
    before.debug.view = VIEW_WIND;
    tuning->current = before;
    tuning->current.grass.height = 2;
    tuning->edits = (Edits){0};
    edits_record(&tuning->edits, &tuning->loaded, &before, &tuning->current);
}

static void only_edits_are_saved(void **state) {
    (void)state;
    Tuning tuning;
    start(&tuning);
    Settings saved = tuning.loaded;
    edits_apply(&tuning.edits, &tuning.current, &saved);
    assert_true(saved.grass.height == 2);
    assert_int_equal(saved.debug.view, VIEW_NONE);
}

static void a_value_put_back_is_no_edit(void **state) {
    (void)state;
    Tuning tuning;
    start(&tuning);
    assert_true(edits_any(&tuning.edits));
    Settings after = tuning.current;
    after.grass.height = tuning.loaded.grass.height;
    edits_record(&tuning.edits, &tuning.loaded, &tuning.current, &after);
    assert_false(edits_any(&tuning.edits));
}

static void a_reload_keeps_what_the_file_did_not_change(void **state) {
    (void)state;
    Tuning tuning;
    start(&tuning);
    Settings reloaded = tuning.loaded;
    reloaded.wind.speed = 9;
    Conflicts conflicts = edits_merge(&tuning.edits, &tuning.loaded, &reloaded, &tuning.current);
    assert_int_equal(conflicts.count, 0);
    assert_true(tuning.current.grass.height == 2 && tuning.current.wind.speed == 9);
    assert_int_equal(tuning.current.debug.view, VIEW_WIND);
    assert_true(edits_any(&tuning.edits));
}

static void an_edit_that_the_file_replaces_is_named(void **state) {
    (void)state;
    Tuning tuning;
    start(&tuning);
    Settings reloaded = tuning.loaded;
    reloaded.grass.height = 3;
    Conflicts conflicts = edits_merge(&tuning.edits, &tuning.loaded, &reloaded, &tuning.current);
    assert_int_equal(conflicts.count, 1);
    assert_string_equal(conflicts.first.row->key, "height");
    assert_true(tuning.current.grass.height == 3);
    assert_false(edits_any(&tuning.edits));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_edits_are_saved),
        cmocka_unit_test(a_value_put_back_is_no_edit),
        cmocka_unit_test(a_reload_keeps_what_the_file_did_not_change),
        cmocka_unit_test(an_edit_that_the_file_replaces_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
