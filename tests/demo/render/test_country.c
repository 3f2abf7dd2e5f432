// The land past the terrain's edge.
#include "support/fixture.h"
#include "support/scratch.h"

enum { WIDTH = 320, HEIGHT = 180 };

static Image draw(Fixture *fixture, Camera camera) {
    Shot shot = scene_shot(fixture->world, 0, WIDTH, HEIGHT);
    shot.camera = camera;
    return fixture_draw_shot(fixture, &shot);
}

// In this debug view the ground is black, and only sky could show through it.
static void assert_whole(Fixture *fixture, vec3s eye) {
    for (int turn = 0; turn < 6; turn++) {
        const Image picture = draw(fixture, (Camera){eye, (float)turn, -0.62f, .fov = 0.8f});
        assert_near(picture_mean(&picture, 0, 0, WIDTH, HEIGHT).z, 0, 0);
    }
}

static void it_meets_any_terrain_with_no_gap(void **unused) {
    (void)unused;
    Fixture *fixture = fixture_open(NULL, "terrain.size=30", "terrain.height=0", "grass.density=0",
                                    "debug.view=height", NULL);
    assert_whole(fixture, (vec3s){{13, 1.7f, -12}});
    fixture_set(fixture, "terrain.size=4000", "terrain.height=150", "terrain.hill_size=300", NULL);
    assert_whole(fixture, (vec3s){{1900, 260, -1800}});
    assert_whole(fixture, (vec3s){{-2500, 2000, 0}});

    const Image map = image_create(203, 77, 1);
    for (int i = 0; i < map.width * map.height; i++)
        map.pixels[i] = byte_from_unit(0.5f + 0.5f * sinf(0.3f * (float)i));
    picture_save(&map, "odd.png");
    free(map.pixels);
    fixture_set(fixture, "terrain.heightmap=odd.png", "terrain.size=200", "terrain.depth=90",
                "terrain.height=5", NULL);
    assert_whole(fixture, (vec3s){{90, 12, 40}});
    fixture_close(fixture);
}

static void it_starts_at_the_height_of_the_edge(void **unused) {
    (void)unused;
    // A ramp from 0 at -X to 20 m at +X.
    picture_save(&(Image){2, 2, 1, (uint8_t[]){0, 255, 0, 255}}, "ramp.png");
    Fixture *fixture =
        fixture_open(NULL, "terrain.heightmap=ramp.png", "terrain.size=100", "terrain.height=20",
                     "grass.density=0", "debug.view=height", NULL);
    // From 2 m past the edge, and so over the country alone. Seen from below, ground is not drawn.
    for (int above = 0; above < 2; above++) {
        const Camera camera = {{{52, above ? 21 : 19.5f, 0}}, 0, -1.5f, .fov = 0.1f};
        const Image picture = draw(fixture, camera);
        assert_int_equal(picture_mean(&picture, 0, 0, WIDTH, HEIGHT).z == 0, above);
    }
    fixture_close(fixture);
}

static void it_starts_with_the_colour_of_the_edge(void **unused) {
    (void)unused;
    static const char *const GROUNDS[] = {"grass.density=100", "grass.density=0"};
    for (size_t i = 0; i < COUNT_OF(GROUNDS); i++) {
        Fixture *fixture = fixture_open(NULL, "terrain.size=400", "terrain.height=6",
                                        "terrain.hill_size=150", "sky.clouds=0", GROUNDS[i], NULL);
        // The edge runs down the middle of the picture.
        const Image picture =
            draw(fixture, camera_looking_at((vec3s){{200, 100, 0}}, (vec3s){{200, 0, 0}}, 0.8f));
        const vec3s inside = picture_mean(&picture, WIDTH / 2 - 3, 0, 2, HEIGHT),
                    outside = picture_mean(&picture, WIDTH / 2 + 1, 0, 2, HEIGHT);
        assert_true(glms_vec3_distance(inside, outside) < 4);
        fixture_close(fixture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(it_meets_any_terrain_with_no_gap),
        scratch_test(it_starts_at_the_height_of_the_edge),
        cmocka_unit_test(it_starts_with_the_colour_of_the_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
