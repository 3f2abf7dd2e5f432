// Noticing saved files.
#include "base/file.h"
#include "platform/watch.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include <cmocka.h>

static void write_in_place(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    fputs(text, file);
    fclose(file);
}

static void each_kind_of_save_is_reported_once(void **state) {
    (void)state;
    char path[] = "/tmp/sward-watch-XXXXXX";
    close(mkstemp(path));
    remove(path);
    Watch *watch = watch_create();
    watch_add(watch, path);
    watch_add(watch, ".not-there");
    double now = 0;
    assert_false(watch_poll(watch, now++));

    for (int save = 0; save < 4; save++) {
        if (save < 2) // it appears, and is then rewritten to the same length within the second
            write_in_place(path, save ? "two" : "one");
        else if (save == 2) // by rename
            assert_true(file_write(path, "six", 3, &(Error){0}));
        else
            remove(path);
        watch_add(watch, path); // which must not swallow the save
        assert_true(watch_poll(watch, now++));
        assert_true(watch_changed(watch, path));
        assert_false(watch_changed(watch, ".not-there"));
        assert_false(watch_poll(watch, now++));
    }
    watch_destroy(watch);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_kind_of_save_is_reported_once)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
