#include "io/files/memory.h"
#include "io/scene/scene_file.h"
#include "io/settings/describe.h"
#include "io/settings/names.h"
#include "io/settings/value.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static void every_row_is_sound(void **state) {
    (void)state;
    Settings settings;
    settings_default(&settings);
    int count = 0;
    for (Setting setting = {0}, found; setting_next(&setting); count++) {
        const SettingRow *row = setting.row;
        Error error = {0};
        if (!setting_parse(&settings, setting, row->default_text, "", &error))
            fail_msg("the default of %s: %s", setting_name(setting).text, error.text);
        assert_true(row->type != SETTING_AUTO_FLOAT || row->lowest > 0); // 0 stands for auto
        assert_true(row->help[0] && !strchr(row->help, '|'));
        assert_true(setting_find(setting_name(setting).text, &found));
        assert_int_equal(setting_ordinal(found), count);
    }
    assert_int_equal(count, SETTING_COUNT);
}

static void changes_name_what_to_rebuild(void **state) {
    (void)state;
    Settings before, after;
    settings_default(&before);
    after = before;
    after.camera.position.at.x = 5; // means nothing while the position is auto
    assert_false(settings_differ(&before, &after));
    after.camera.fov += 1;
    assert_true(settings_differ(&before, &after));
    assert_int_equal(settings_changes(&before, &after), REBUILD_NOTHING);
    after.terrain.size += 1;
    after.prop[MAX_PROPS - 1].kind = PROP_TREE;
    assert_int_equal(settings_changes(&before, &after), REBUILD_TERRAIN | REBUILD_PROPS);
}

static void suggests_the_nearest_name(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"grass.denisty", "grass.density"},
        {"gras.height", "grass.height"},
        {"grass.colour", "grass.color"},
        {"grass.draw_distance", "grass.distance"},
        {"terrain.height_map", "terrain.heightmap"},
        {"render.fov", "camera.fov"},
        {"msaa", "render.msaa"},
        {"scene.bsae", "scene.base"},
        {"prop7.knid", "prop7.kind"},
        {"prop.kind", "prop1.kind"},
        {"wind.strenght", "wind.strength"},
        {"camera.pos", "camera.position"},
        {"water.level", ""},
        {"grass.zebra", ""},
        {"nonsense", ""},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_string_equal(setting_nearest(CASES[i][0]).text, CASES[i][1]);
}

// A value for the row that is `share` of the way through its range.
static ValueText value_at(const SettingRow *row, double share) {
    static const int NUMBERS[] = {
        [SETTING_FLOAT] = 1,  [SETTING_AUTO_FLOAT] = 1, [SETTING_VEC2] = 2,  [SETTING_VEC3] = 3,
        [SETTING_COLOUR] = 3, [SETTING_PLACE] = 3,      [SETTING_CHOICE] = 0};
    double number = row->lowest * (1 - share) + row->highest * share;
    ValueText value = {""};
    if (row->type == SETTING_BOOL) return share < 0.5 ? (ValueText){"no"} : (ValueText){"yes"};
    if (row->type == SETTING_PATH) return (ValueText){"sub/it's \"é\" ; #1.png "};
    if (row->type == SETTING_INT) sprintf(value.text, "%.0f", number);
    if (row->type == SETTING_CHOICE) sprintf(value.text, "%s", row->choices[share > 0.5]);
    for (int i = 0; i < NUMBERS[row->type]; i++)
        sprintf(value.text + strlen(value.text), " %.17g", number);
    return value;
}

static void printed_settings_load_back_bit_for_bit(void **state) {
    (void)state;
    static LoadedScene scene;
    static const double SHARES[] = {0, 0.318309886, 1};
    assert_int_equal(mkdir("elsewhere", 0700), 0);
    for (size_t i = 0; i < COUNT_OF(SHARES); i++) {
        Settings settings;
        settings_default(&settings);
        Error error = {0};
        for (Setting setting = {0}; setting_next(&setting);) {
            ValueText value = value_at(setting.row, SHARES[i]);
            assert_succeeds(setting_parse(&settings, setting, value.text, "", &error), error);
        }
        char *text = settings_print(&settings);
        write_text("elsewhere/all.ini", text);
        free(text);
        assert_succeeds(scene_load("elsewhere/all.ini", NULL, 0, &scene, &error), error);
        assert_memory_equal(&scene.settings, &settings, sizeof settings);
    }
}

static void a_number_can_be_auto(void **state) {
    (void)state;
    static LoadedScene scene;
    static const char *const REFUSED[] = {"0", "-0", "0.5", "2001", "automatic", "auto 5", ""};
    const Setting distance = setting_named("grass.distance");
    Settings settings;
    settings_default(&settings);
    Error error = {0};
    assert_string_equal(setting_format(&settings, distance).text, "auto");
    assert_succeeds(setting_parse(&settings, distance, "62.5", "", &error), error);
    for (size_t i = 0; i < COUNT_OF(REFUSED); i++) {
        Error refusal = {0};
        assert_false(setting_parse(&settings, distance, REFUSED[i], "", &refusal));
        assert_contains(refusal.text, "expected auto or 1 to 2000");
    }
    assert_string_equal(setting_format(&settings, distance).text, "62.5");
    assert_succeeds(setting_parse(&settings, distance, "Auto", "", &error), error);
    assert_true(settings.grass.distance == 0);

    char *text = settings_print(&settings);
    assert_contains(text, "(auto or 1 to 2000 m)\ndistance = auto\n");
    write_text("all.ini", text);
    free(text);
    assert_succeeds(scene_load("all.ini", NULL, 0, &scene, &error), error);
    assert_false(settings_differ(&scene.settings, &settings));
    assert_false(setting_parse(&settings, setting_named("grass.height"), "auto", "", &error));
}

static void prints_only_the_numbered_sections_in_use(void **state) {
    (void)state;
    Settings settings;
    settings_default(&settings);
    settings.prop[4].kind = PROP_TREE;
    char *text = settings_print(&settings);
    assert_contains(text, "\n[prop5]\n");
    assert_contains(text, "\n; [actor1]\n");
    assert_contains(text, "; Length of the terrain's side. Left out, a heightmap in metres sets "
                          "it. (1 to 16384 m)\nsize = ");
    assert_null(strstr(text, "\n[prop1]"));
    free(text);
}

static void the_reference_page_is_current(void **state) {
    (void)state;
    Bytes page;
    Error error = {0};
    assert_succeeds(file_read(SWARD_SOURCE "/docs/settings.md", 1 << 20, &page, &error), error);
    char *wanted = settings_reference();
    bool current = strcmp((const char *)page.data, wanted) == 0;
    free(wanted);
    free(page.data);
    if (!current)
        fail_msg("%s", "docs/settings.md is stale: run cmake --build build --target settings_doc");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_is_sound),
        cmocka_unit_test(changes_name_what_to_rebuild),
        cmocka_unit_test(suggests_the_nearest_name),
        scratch_test(printed_settings_load_back_bit_for_bit),
        scratch_test(a_number_can_be_auto),
        cmocka_unit_test(prints_only_the_numbered_sections_in_use),
        cmocka_unit_test(the_reference_page_is_current),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
