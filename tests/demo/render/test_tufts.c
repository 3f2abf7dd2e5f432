#include "support/fixture.h"
#include "support/scratch.h"

#include <stdio.h>

enum { WIDTH = 160, HEIGHT = 90 };

static Fixture *open_tufts(void) {
    return fixture_open(NULL, "grass.shape=tuft", "grass.density=80", NULL);
}

static Image draw(Fixture *fixture) {
    return fixture_draw(fixture, WIDTH, HEIGHT, 0);
}

static vec3s foreground(const Image *picture) {
    return picture_mean(picture, 0, HEIGHT / 2, WIDTH, HEIGHT / 2);
}

static void save_plain(const char *path, float red, float green, float blue) {
    uint8_t texel[3];
    Image image = {1, 1, 3, texel};
    image_put(&image, 0, 0, (float[]){red, green, blue});
    picture_save(&image, path);
}

static void a_record_is_a_tuft_of_32_triangles(void **state) {
    (void)state;
    Fixture *fixture = open_tufts();
    fixture_set(fixture, "lod.far_length=170", NULL);
    draw(fixture);
    const FrameStats with_lod = fixture_stats(fixture);
    assert_true(with_lod.triangles < 16 * with_lod.blades_drawn);

    fixture_set(fixture, "lod.enabled=false", NULL);
    draw(fixture);
    size_t count = 0;
    const DrawnBlade *tufts = fixture_blades(fixture, &count);
    const float width =
        fixture->world->settings.tuft.spread * fixture->world->settings.grass.height;
    assert_in_range(count, 100, 1000);
    assert_int_equal(fixture_stats(fixture).triangles, 32 * count);
    for (size_t i = 0; i < count; i++)
        assert_near(tufts[i].width, width, 0.26f * width);

    // Shorter tufts are narrower, so it takes more of them.
    fixture_set(fixture, "grass.height=0.25", NULL);
    draw(fixture);
    assert_true(fixture_stats(fixture).blades_drawn > 3 * count / 2);
    fixture_close(fixture);
}

static void wind_moves_tufts_and_culling_hides_none(void **state) {
    (void)state;
    Fixture *fixture = open_tufts();
    fixture_set(fixture, "wind.strength=4", "sky.clouds=0", "wind.color_shift=0", NULL);
    const Image early = fixture_draw(fixture, WIDTH, HEIGHT, 9);
    const Image culled = fixture_draw(fixture, WIDTH, HEIGHT, 10);
    assert_true(pictures_differing(&early, &culled, 8) > 1000);
    fixture_set(fixture, "cull.frustum=false", "cull.occlusion=false", NULL);
    const Image whole = fixture_draw(fixture, WIDTH, HEIGHT, 10);
    assert_int_equal(pictures_differing(&culled, &whole, 0), 0);
    fixture_close(fixture);
}

static void each_map_and_the_grass_colour_show(void **state) {
    (void)state;
    save_plain("red.png", 1, 0.2f, 0.2f);
    save_plain("tilted.png", 1, 0.5f, 0.5f);
    save_plain("black.png", 0, 0, 0);
    Fixture *fixture = open_tufts();
    fixture_set(fixture, "lod.enabled=false", "clump.dryness=0", NULL);
    const Image green = draw(fixture);
    assert_true(foreground(&green).y > foreground(&green).x);

    fixture_set(fixture, "tuft.normal_map=tilted.png", NULL);
    const Image tilted = draw(fixture);
    assert_true(pictures_differing(&green, &tilted, 4) > 1000);
    fixture_set(fixture, "tuft.color_map=red.png", NULL);
    const Image red = draw(fixture);
    assert_true(foreground(&red).x > foreground(&red).y + 20);
    fixture_set(fixture, "grass.color=#0000ff", "grass.root_color=#0000ff", NULL);
    const Image blue = draw(fixture);
    assert_true(foreground(&blue).z > foreground(&blue).x);

    // The ground is black in this view, and tufts are not.
    fixture_set(fixture, "tuft.alpha_map=black.png", "debug.view=height", NULL);
    const Image cut_away = draw(fixture);
    assert_near(foreground(&cut_away).y, 0, 0);
    fixture_close(fixture);
}

// In the detail view the ground is dark grey and near tufts are yellow, with nothing in between.
static float share_of_red(const Image *picture, int lowest, int highest) {
    int count = 0;
    for (int i = 0; i < picture->width * picture->height; i++)
        count += picture->pixels[3 * i] >= lowest && picture->pixels[3 * i] <= highest;
    return (float)count / (float)(picture->width * picture->height);
}

static void edges_are_smooth_and_coverage_holds_in_the_distance(void **state) {
    (void)state;
    Fixture *fixture = open_tufts();
    fixture_set(fixture, "lod.enabled=false", "debug.view=detail", "camera.target=0 0 3.5",
                "grass.density=25", NULL);
    const Image hard = fixture_draw(fixture, 400, 400, 0), tiny = fixture_draw(fixture, 50, 50, 0);
    const float covered = share_of_red(&hard, 150, 255);
    assert_true(covered > 0.1f && covered < 0.9f);
    assert_near(share_of_red(&hard, 60, 150), 0, 0);
    assert_near(share_of_red(&tiny, 150, 255), covered, 0.2f * covered);

    fixture_set(fixture, "render.msaa=4", NULL);
    const Image smooth = fixture_draw(fixture, 400, 400, 0);
    assert_true(share_of_red(&smooth, 60, 150) > 0.04f);
    fixture_close(fixture);
}

// Small moves of the swap take tufts across it, one or two at a time.
static void the_far_mesh_takes_over_without_a_pop(void **state) {
    (void)state;
    Fixture *fixture = open_tufts();
    fixture_set(fixture, "lod.far_length=74", "render.msaa=4", NULL);
    const Image first = fixture_draw(fixture, 320, 180, 0);
    const uint32_t triangles = fixture_stats(fixture).triangles;
    Image last = first;
    for (int step = 1; step <= 20; step++) {
        char setting[32];
        snprintf(setting, sizeof setting, "lod.far_length=%g", 74 - 0.185 * step);
        fixture_set(fixture, setting, NULL);
        const Image next = fixture_draw(fixture, 320, 180, 0);
        assert_in_range(pictures_differing(&last, &next, 20), 0, 100);
        last = next;
    }
    assert_true(fixture_stats(fixture).triangles > triangles);
    assert_true(pictures_differing(&first, &last, 20) > 300);
    fixture_close(fixture);
}

// The height view shows shape alone, without the darkening.
static void a_ball_flattens_the_cards_in_its_track(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(
        NULL, "grass.shape=tuft", "grass.density=200", "camera.target=0 0 3", "actor1.kind=ball",
        "actor1.route=3 3", "actor1.position=0 2", "trample.strength=0", "debug.view=height", NULL);
    const Image standing = fixture_draw(fixture, 320, 180, 8);
    fixture_set(fixture, "trample.strength=1", NULL);
    const Image trampled = fixture_draw(fixture, 320, 180, 8);
    assert_in_range(pictures_differing(&standing, &trampled, 20), 300, 10000);
    fixture_close(fixture);
}

static void a_missing_map_is_named_and_blades_load_none(void **state) {
    (void)state;
    Settings settings;
    settings_default(&settings);
    settings.grass.shape = SHAPE_TUFT;
    snprintf(settings.tuft.normal_map, sizeof settings.tuft.normal_map, "absent.png");
    TuftImages images = {0};
    Error error = {0};
    assert_false(tuft_images_load(&settings, &images, &error));
    assert_contains(error.text, "absent.png");
    settings.grass.shape = SHAPE_BLADE;
    assert_true(tuft_images_load(&settings, &images, &(Error){0}));
    assert_null(images.normal.pixels);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_missing_map_is_named_and_blades_load_none),
        cmocka_unit_test(a_record_is_a_tuft_of_32_triangles),
        cmocka_unit_test(wind_moves_tufts_and_culling_hides_none),
        scratch_test(each_map_and_the_grass_colour_show),
        cmocka_unit_test(edges_are_smooth_and_coverage_holds_in_the_distance),
        cmocka_unit_test(the_far_mesh_takes_over_without_a_pop),
        cmocka_unit_test(a_ball_flattens_the_cards_in_its_track),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
