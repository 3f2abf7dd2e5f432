// Noticing saved files.
#include "demo/platform/watch.h"
#include "io/files/file.h"
#include "support/scratch.h"

#include <stdio.h>

static void each_kind_of_save_is_reported_once(void **state) {
    (void)state;
    const char *path = "scene.ini";
    Watch *watch = watch_create();
    watch_add(watch, path);
    watch_add(watch, "absent.ini");
    double now = 0;
    assert_false(watch_poll(watch, now++));

    for (int save = 0; save < 4; save++) {
        if (save < 2) // it appears, and is then rewritten to the same length within the second
            write_text(path, save ? "two" : "one");
        else if (save == 2) // by rename
            assert_true(file_write(path, "six", 3, &(Error){0}));
        else
            remove(path);
        watch_add(watch, path); // which must not swallow the save
        assert_true(watch_poll(watch, now++));
        assert_true(watch_changed(watch, path));
        assert_false(watch_changed(watch, "absent.ini"));
        assert_false(watch_poll(watch, now++));
    }
    watch_destroy(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(each_kind_of_save_is_reported_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
