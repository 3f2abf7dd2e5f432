// <sward/io.h>: what a scene file says reaches the host's grass.
#include "support/host.h"
#include "support/scratch.h"

#include <sward/io.h>

#include <locale.h>
#include <stdlib.h>

static const char SCENE[] = "[terrain]\nsize = 32\nheight = 2\nhill_size = 20\n"
                            "[grass]\ndensity = 25\nwidth = 0.04\nheight = 0.7\ndistance = 15\n"
                            "color = #806020\n"
                            "[plant2]\nshare = 0.1\nhead = flower\n"
                            "[wind]\nstrength = 2\n"
                            "[sun]\nelevation = 90\n";

static HostPicture draw(Host *host) {
    return host_draw(host, host_camera((vec3s){{0, 4, 6}}, glms_vec3_zero()), SWARD_DISPLAY);
}

static SwardScene *load(Host *host, const char *path) {
    SwardError error;
    SwardScene *scene = sward_load_scene(host->sward, path, &error);
    if (!scene) fail_msg("%s", error.message);
    assert_int_equal(error.status, SWARD_OK);
    return scene;
}

static void a_scene_file_gives_the_grass_that_its_settings_do(void **state) {
    (void)state;
    write_text("field.ini", SCENE);
    Host *loaded = host_open("grass.lean=0", "plant1.share=0.5", NULL); // which it must undo
    SwardScene *scene = load(loaded, "field.ini");
    assert_near(scene->desc.size[0], 32, 0);
    assert_near(scene->light.to_sun[1], 1, 1e-4);
    assert_string_equal(scene->notes, "");

    Host *by_hand = host_open("grass.density=25", "grass.width=0.04", "grass.height=0.7",
                              "grass.distance=15", "grass.color=#806020", "plant2.share=0.1",
                              "plant2.head=flower", "wind.strength=2", NULL);
    Host *look = host_open(NULL);
    assert_true(sward_load_look(look->sward, "field.ini", NULL));
    assert_sward(by_hand, sward_set_light(by_hand->sward, &scene->light));
    host_add(by_hand, scene->desc);
    host_add(look, scene->desc);
    sward_free_scene(scene);

    const HostPicture picture = draw(loaded);
    assert_true(host_covered(picture) > 0.1);
    assert_int_equal(host_differing(draw(by_hand), picture, 0), 0);
    assert_int_equal(host_differing(draw(look), picture, 0), 0);
    assert_int_equal(host_blades_differing(host_blades(loaded), host_blades(by_hand), 0), 0);
    host_close(loaded);
    host_close(by_hand);
    host_close(look);
}

static void built_in_scenes_load_by_name(void **state) {
    (void)state;
    const char *names[] = {"meadow", "tufts", "pitch"};
    Host *host = host_open(NULL);
    host_add(host, (SwardGroundDesc){.size = {4, 4}});
    HostPicture before = draw(host);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        SwardError error;
        if (!sward_load_look(host->sward, names[i], &error)) fail_msg("%s", error.message);
        const HostPicture after =
            host_draw(host, host_camera((vec3s){{0, 0.5f, 1.5f}}, glms_vec3_zero()), SWARD_DISPLAY);
        assert_true(host_covered(after) > 0.02);
        assert_true(host_differing(after, before, 0.02f) > 100);
        before = after;
    }
    host_remove_all(host);
    SwardScene *scene = load(host, "pitch");
    assert_contains(scene->notes, "pitch.enabled");
    sward_free_scene(scene);
    host_close(host);
}

static void masks_are_read_from_beside_the_scene(void **state) {
    (void)state;
    picture_save(&(Image){4, 2, 1, (uint8_t[]){0, 0, 255, 255, 0, 0, 255, 255}}, "half.png");
    write_text("field.ini", "[terrain]\nsize = 16\nheight = 0\n"
                            "[grass]\ndensity = 20\nwidth = 0.05\ndensity_map = half.png\n");
    Host *host = host_open(NULL);
    SwardScene *scene = load(host, "field.ini");
    assert_int_equal(scene->desc.masks[SWARD_DENSITY].columns, 4);
    sward_free_scene(scene);
    draw(host);
    const HostBlades blades = host_blades(host);
    assert_true(blades.count > 200 && blades.list[0].root[0] > -3);
    host_close(host);
}

static void a_bad_file_is_named_with_its_line_and_changes_nothing(void **state) {
    (void)state;
    Host *host = host_open(NULL);
    host_add(host, (SwardGroundDesc){.size = {16, 16}});
    const HostPicture before = draw(host);
    const struct {
        const char *text, *message;
    } cases[] = {{"[grass]\nheight = 2\nwidth = wide\n", "bad.ini:3"},
                 {"[grass]\nheight = 2\n\nhieght = 1\n", "bad.ini:4"},
                 {"[grass]\nheight = 2\ndensity_map = none.png\n", "bad.ini:3"},
                 {"[grass]\nshape = tuft\n[tuft]\ncolor_map = none.png\n", "bad.ini:4"},
                 {SCENE, "overlaps"}};
    SwardError error;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        write_text("bad.ini", cases[i].text);
        assert_null(sward_load_scene(host->sward, "bad.ini", &error));
        assert_int_not_equal(error.status, SWARD_OK);
        assert_contains(error.message, cases[i].message);
    }
    assert_false(sward_load_look(host->sward, "absent.ini", &error));
    assert_contains(error.message, "absent.ini");
    assert_false(sward_load_look(host->sward, NULL, &error));
    assert_contains(error.message, "path");
    assert_null(sward_load_scene(NULL, "meadow", NULL));
    sward_free_scene(NULL);
    assert_int_equal(host_differing(draw(host), before, 0), 0);
    host_close(host);
}

static void a_decimal_comma_in_the_hosts_locale_changes_nothing(void **state) {
    (void)state;
    if (system("localedef -i de_DE -f ISO-8859-1 ./comma >/dev/null 2>&1") != 0) skip();
    write_text("field.ini", SCENE);
    Host *hosts[2];
    HostPicture pictures[2];
    for (int comma = 0; comma < 2; comma++) {
        setenv("LOCPATH", ".", true);
        assert_non_null(setlocale(LC_NUMERIC, comma ? "comma" : "C"));
        unsetenv("LOCPATH");
        assert_string_equal(localeconv()->decimal_point, comma ? "," : ".");
        Host *host = hosts[comma] = host_open(NULL);
        sward_free_scene(load(host, "field.ini"));
        host_set(host, "grass.dry_color=0.5, 0.25,0.125", NULL);
        assert_sward(host, sward_set_number(host->sward, "grass.lean", 0.75));
        pictures[comma] = draw(host);
    }
    assert_non_null(setlocale(LC_NUMERIC, "C"));
    assert_true(host_covered(pictures[0]) > 0.1);
    assert_int_equal(host_differing(pictures[0], pictures[1], 0), 0);
    host_close(hosts[0]);
    host_close(hosts[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_scene_file_gives_the_grass_that_its_settings_do),
        scratch_test(built_in_scenes_load_by_name),
        scratch_test(masks_are_read_from_beside_the_scene),
        scratch_test(a_bad_file_is_named_with_its_line_and_changes_nothing),
        scratch_test(a_decimal_comma_in_the_hosts_locale_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
