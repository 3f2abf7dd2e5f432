#include "io/files/file_system.h"
#include "io/files/memory.h"
#include "io/files/text.h"
#include "io/pictures/image_file.h"
#include "io/scene/built_in.h"
#include "io/scene/scene_file.h"
#include "support/scratch.h"

#include <string.h>
#include <sys/stat.h>

static LoadedScene scene;
static Error error;

// The scene's name, then its overrides.
#define LOAD(...) load((const char *[]){__VA_ARGS__, NULL})

static bool load(const char *const *arguments) {
    int count = 0;
    while (arguments[count + 1])
        count++;
    error = (Error){0};
    return scene_load(arguments[0], arguments + 1, count, &scene, &error);
}

static const Settings *load_text(const char *text) {
    write_text("a.ini", text);
    assert_succeeds(LOAD("a.ini"), error);
    return &scene.settings;
}

static void assert_refused(const char *text, const char *message) {
    write_text("a.ini", text);
    assert_false(LOAD("a.ini"));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.text, message);
}

static void assert_path(const char *path, const char *from_working_folder) {
    char *folder = system_real_path(".");
    Text wanted = {0};
    text_add(&wanted, "%s/%s", folder, from_working_folder);
    assert_string_equal(path, wanted.data);
    free(folder);
    free(wanted.data);
}

static void typed_files_read_like_a_clean_one(void **state) {
    (void)state;
    Settings clean = *load_text("[grass]\nheight = 0.25\ncolor = 1 0 0.2\nshape = tuft\n"
                                "density_map = maps/pré vert.png\n[camera]\nposition = 1 2.5 -3\n"
                                "loop = true\n[prop2]\nkind = tree\n");
    assert_true(clean.grass.height == 0.25f && clean.camera.position.at.z == -3);
    assert_true(clean.camera.loop && clean.prop[1].kind == PROP_TREE);
    assert_path(clean.grass.density_map, "maps/pré vert.png");

    static const char *const TYPED[] = {
        "\xef\xbb\xbf[ GRASS ] ; ours\r\n  Height=.25 # m\r\n\tCOLOR = #FF0033 # red\r\n"
        "    shape = Tuft;why not\r\n  density_map = \"maps/pré vert.png\" ; a \"mask\"\r\n"
        "# [sun]\r\n[Camera]\r\n position = 1, 2.5, -3\r\n loop = YES\r\n[prop 2]\r\nkind: tree",
        "prop2.kind = 'tree'\r[grass]\rheight\xc2\xa0= "
        "25e-2#m\r[camera]\rposition=+1,2.5,-3\rloop=on\r"
        "[grass]\rcolor=\"#ff0033\"\rshape=tuft\rdensity_map=.\\maps\\pré vert.png\r",
    };
    for (size_t i = 0; i < COUNT_OF(TYPED); i++)
        assert_memory_equal(load_text(TYPED[i]), &clean, sizeof clean);
}

static void long_lines_stay_whole(void **state) {
    (void)state;
    Text text = {0}, name = {0};
    text_add(&name, "%0600d#2;b.png", 0);
    text_add(&text, "[grass]\n;%5000s\nwidth = 1 ;%5000s\ncolor_map = %s\n", "width = 2",
             "width = 3", name.data);
    assert_true(load_text(text.data)->grass.width == 1);
    assert_path(scene.settings.grass.color_map, name.data);
    free(text.data);
    free(name.data);
}

static void each_mistake_names_its_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"[grass]\nheight = 0,5", "a.ini:2: grass.height: \"0,5\" has a decimal comma"},
        {"[camera]\nposition = 1,5 2", "decimal comma"},
        {"[camera]\nposition = 1,5, 2,5, 3", "decimal comma"},
        {"[camera]\nposition = 1 2", "too few numbers"},
        {"[grass]\nheight = nan", "\"nan\" is not a finite number"},
        {"[grass]\nheight = 2 m", "is not a number"},
        {"[grass]\nshape = 草草草草草草草草草草草草草草草草草草草草草草草草草草草草",
         "草...\" is not"},
        {"[grass]\nheight =", "no value"},
        {"[grass]\ndensity_scale = 1.5", "out of range; expected 0 to 1"},
        {"[scene]\nseed = 2147483648", "out of range"},
        {"[scene]\nseed = 1.5", "a whole number"},
        {"[grass]\nshape = bush", "expected blade or tuft"},
        {"[lod]\nenabled = maybe", "expected true or false"},
        {"[grass]\ncolor = 255 128 0", "divide by 255 or write #ff8000"},
        {"[grass]\ncolor = #12345", "six hex digits"},
        {"[grass]\nwidth = 1\n[GRASS]\nWidth = 1",
         "a.ini:4: duplicate key grass.width: it is already set on line 2"},
        {"[scene]\nbase = meadow\nbase = meadow", "a.ini:3: duplicate key scene.base"},
        {"[grass]\ndenisty = 1", "a.ini:2: unknown key grass.denisty; did you mean grass.density?"},
        {"\n[gras]\nwidth = 1", "a.ini:2: unknown section [gras]; did you mean [grass]?"},
        {"[ocean]\nlevel = 3", "a.ini:1: unknown section [ocean]; --print-config lists"},
        {"[prop0]", "They run from [prop1] to [prop"},
        {"seed = 1", "above the first [section]; did you mean scene.seed?"},
        {"[grass\nwidth = 1", "a.ini:1: the section's name has no closing ]"},
        {"[grass]\nwidth 1", "a.ini:2: expected \"key = value\""},
        {"[grass]\ncolor_map = \"a.png", "quote is not closed"},
        {"[scene]\nbase = medow", "a.ini:2: scene.base: medow: no such file or built-in scene; the "
                                  "built-in scenes are meadow"},
        {"\xff\xfe[", "UTF-16"},
        {"\x89PNG\r\n\x1a\n", "a.ini: not a scene file"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(CASES[i][0], CASES[i][1]);
    write_bytes("a.ini", "[\0g\0", 4);
    assert_false(LOAD("a.ini"));
    assert_contains(error.text, "UTF-16");
    assert_false(LOAD("."));
    assert_contains(error.text, "folder");
}

static void all_errors_come_at_once(void **state) {
    (void)state;
    write_text("a.ini", "[grass]\nwidht = 1\nnonsense\nheight = -1\ncolor_map = absent.png\n");
    assert_false(LOAD("a.ini", "wind.sped=1", "grass.width"));
    static const char *const PARTS[] = {"a.ini:2: ",
                                        "\na.ini:3: ",
                                        "\na.ini:4: ",
                                        "\na.ini:5: ",
                                        "\n--set: unknown key wind.sped",
                                        "SECTION.KEY=VALUE"};
    for (size_t i = 0; i < COUNT_OF(PARTS); i++)
        assert_contains(error.text, PARTS[i]);

    Text flood = {0};
    for (int i = 0; i < 5000; i++)
        text_add(&flood, "wrong%d = 1\n", i);
    assert_refused(flood.data, " more");
    free(flood.data);
}

static void bases_and_overrides_stack(void **state) {
    (void)state;
    assert_int_equal(mkdir("sub", 0700), 0);
    write_text("sub/base.ini", "[grass]\nwidth = 1\nheight = 1\nlean = 1\ndensity_map = d.png\n"
                               "color_map = c.png\n");
    write_text("a.ini",
               "[grass]\nheight = 2\nlean = 0.5\ncolor_map =\n[scene]\nbase = sub\\base.ini");
    assert_succeeds(LOAD("a.ini", "grass.lean=0.1", "Grass.Lean = 0", "prop3.kind=tree",
                         "grass.height_map=h #1.png"),
                    error);
    const GrassSettings *grass = &scene.settings.grass;
    assert_true(grass->width == 1 && grass->height == 2 && grass->lean == 0);
    assert_int_equal(scene.settings.prop[2].kind, PROP_TREE);
    assert_string_equal(grass->color_map, "");

    const char *files[8];
    assert_int_equal(scene_files(&scene, files, 8), 4);
    assert_string_equal(files[0], "a.ini");
    assert_string_equal(files[1], "sub/base.ini");
    assert_path(files[2], "sub/d.png");
    assert_path(files[3], "h #1.png");

    assert_false(image_load(grass->height_map, FLOATS_TO_SRGB, &(Image){0}, &error));
    assert_false(image_load(grass->density_map, FLOATS_TO_SRGB, &(Image){0}, &error));
    scene_blame(&scene, &error);
    assert_int_equal(error.text[0], '/');
    assert_contains(error.text, "\nsub/base.ini:5: grass.density_map: /");

    write_text("other.ini", "[grass]\nwidth = 3");
    assert_succeeds(LOAD("a.ini", "scene.base=other.ini"), error);
    assert_true(grass->width == 3 && grass->height == 2 && !grass->density_map[0]);
}

static void cycles_and_sizes_are_limited(void **state) {
    (void)state;
    write_text("b.ini", "[scene]\nbase = ./a.ini");
    assert_refused("[scene]\nbase = b.ini",
                   "b.ini:2: scene.base: a cycle of bases: a.ini -> b.ini -> a.ini");
    assert_int_equal(scene.source_count, 2);

    for (int i = 0; i <= MAX_BASE_DEPTH + 1; i++) {
        char name[32], text[64];
        snprintf(name, sizeof name, "%d.ini", i);
        snprintf(text, sizeof text, "[scene]\nbase = %d.ini", i - 1);
        write_text(name, i ? text : "");
        assert_int_equal(LOAD(name), i <= MAX_BASE_DEPTH);
    }
    assert_contains(error.text, "too deep");

    Text large = {0};
    text_add(&large, "%*s", MAX_SCENE_BYTES + 1, "");
    assert_refused(large.data, "over the limit");
    free(large.data);
}

static void every_built_in_scene_loads_and_can_be_a_base(void **state) {
    (void)state;
    BuiltInScene built_in;
    assert_true(built_in_scene(0, &built_in));
    assert_string_equal(built_in.name, DEFAULT_SCENE);
    for (int i = 0; built_in_scene(i, &built_in); i++) {
        assert_succeeds(LOAD(built_in.name), error);
        Settings direct = scene.settings;
        char text[128];
        snprintf(text, sizeof text, "[scene]\nbase = %s", built_in.name);
        assert_false(settings_differ(load_text(text), &direct));
    }
}

static void another_format_is_named_in_one_line(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"land.obj", "land.obj: this is a Wavefront OBJ mesh"},
        {"land.ASC", "land.ASC: this is an ASCII grid"},
        {"land.txt", "land.txt: not a scene file or a heightmap"}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        write_text(CASES[i][0], "v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n");
        assert_false(LOAD(CASES[i][0]));
        assert_contains(error.text, CASES[i][1]);
        assert_null(strchr(error.text, '\n'));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(typed_files_read_like_a_clean_one),
        scratch_test(long_lines_stay_whole),
        scratch_test(each_mistake_names_its_cause),
        scratch_test(all_errors_come_at_once),
        scratch_test(bases_and_overrides_stack),
        scratch_test(cycles_and_sizes_are_limited),
        scratch_test(every_built_in_scene_loads_and_can_be_a_base),
        scratch_test(another_format_is_named_in_one_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
