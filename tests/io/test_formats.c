// Scene files written by released versions open whole. tests/formats/N holds what `--print-config`
// gave in format N: for each built-in scene, for the defaults, and with every key changed. Those
// files are never edited. If a key's meaning changes, the reader migrates it.
#include "io/scene/ini_lines.h"
#include "io/scene/scene_file.h"
#include "io/settings/names.h"
#include "io/settings/value.h"
#include "support/scratch.h"

#include <glob.h>
#include <stdlib.h>

enum { FORMAT_1_FILES = 9, FEWEST_KEYS = 100 };

static void assert_opens_whole(const char *path) {
    static LoadedScene scene;
    Error error = {0};
    Bytes text;
    IniLines lines;
    assert_succeeds(scene_load(path, NULL, 0, &scene, &error), error);
    assert_succeeds(file_read(path, MAX_SCENE_BYTES, &text, &error), error);
    assert_succeeds(ini_lines_create(text, path, &lines, &error), error);

    int keys = 0;
    for (const IniLine *line = lines.lines; line < lines.lines + lines.count; line++) {
        if (line->kind != LINE_VALUE) continue;
        Setting setting;
        assert_true(setting_find(line->name, &setting));
        assert_string_equal(setting_format(&scene.settings, setting).text, line->value);
        keys++;
    }
    assert_true(keys > FEWEST_KEYS);
    ini_lines_destroy(&lines);
    free(text.data);
}

static void every_key_keeps_its_value(void **state) {
    (void)state;
    glob_t found;
    assert_int_equal(glob(SWARD_SOURCE "/tests/formats/*/*.ini", 0, NULL, &found), 0);
    assert_true(found.gl_pathc >= FORMAT_1_FILES);
    for (size_t i = 0; i < found.gl_pathc; i++)
        assert_opens_whole(found.gl_pathv[i]);
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_key_keeps_its_value)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
