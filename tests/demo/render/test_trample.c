#include "support/fixture.h"

#include "grass/shared/press.h"

#include <limits.h>

enum { SIDE = 128 };
static const float VIEW_METRES = 3.2f; // across a picture from look_down()

// Flat turf in the trample view, and a walker who passes the origin along +X at time 0.
static Fixture *open_turf(void) {
    return fixture_open(NULL, "terrain.height=0", "grass.height=0.045", "grass.width=0.005",
                        "grass.density=2500", "wind.strength=0", "debug.view=trample",
                        "trample.recovery=10", "actor1.kind=figure", "actor1.route=600 400",
                        "actor1.position=0 -200", "actor1.phase=0.75", NULL);
}

// From 3 m up, with +X to the right.
static Shot look_down(const Fixture *fixture, float x, float z, double time) {
    Shot shot = scene_shot(fixture->world, time, SIDE, SIDE);
    shot.camera = (Camera){{{x, 3, z}}, 0, -GLM_PI_2f, .fov = 2 * atanf(VIEW_METRES / 6)};
    return shot;
}

static Image draw_from_above(Fixture *fixture, float x, float z, double time) {
    const Shot shot = look_down(fixture, x, z, time);
    return fixture_draw_shot(fixture, &shot);
}

// The trample view is slate blue where nothing has trodden, and orange where grass lies flat.
static bool is_crushed(const Image *picture, int x, int y) {
    const vec3s colour = picture_mean(picture, x, y, 1, 1);
    return colour.x > colour.z + 40;
}

static int count_crushed(const Image *picture) {
    int count = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        count += is_crushed(picture, i % SIDE, i / SIDE);
    return count;
}

// Runs of columns that hold crushed grass.
static int count_prints(const Image *picture) {
    int prints = 0;
    bool last = false;
    for (int x = 0; x < SIDE; x++) {
        bool any = false;
        for (int y = 0; y < SIDE; y++)
            any |= is_crushed(picture, x, y);
        prints += any && !last;
        last = any;
    }
    return prints;
}

// Across the line of a print: how many pixels of column `x` are crushed.
static int print_width(const Image *picture, int x) {
    int width = 0;
    for (int y = 0; y < SIDE; y++)
        width += is_crushed(picture, x, y);
    return width;
}

static void prints_are_separate_and_foot_shaped(void **state) {
    (void)state;
    Fixture *fixture = open_turf();
    fixture_set(fixture, "grass.density=1", NULL);
    const Image trail = draw_from_above(fixture, 0, 0, 2.5);
    assert_in_range(count_prints(&trail), 4, 5);

    const Motion *motion = &fixture->world->actors.all[0].motion;
    const vec2s middle = motion_footing(motion, 2, 1).at;
    Shot close = look_down(fixture, middle.x, middle.y, 2.5);
    close.camera.fov = 2 * atanf(0.64f / 6); // 5 mm a pixel
    const Image print = fixture_draw_shot(fixture, &close);
    const int heel = print_width(&print, 44), arch = print_width(&print, 56),
              ball = print_width(&print, 77);
    assert_true(arch > 8 && arch < heel && heel < ball && ball < 32);
    assert_int_equal(print_width(&print, 26) + print_width(&print, 102), 0);
    fixture_close(fixture);
}

static void a_ball_leaves_one_unbroken_track(void **state) {
    (void)state;
    Fixture *fixture = open_turf();
    fixture_set(fixture, "actor1.kind=ball", "actor1.speed=6", "trample.recovery=60", NULL);
    const Image track = draw_from_above(fixture, 0, 0, 1);
    assert_int_equal(count_prints(&track), 1);
    assert_in_range(count_crushed(&track), SIDE, 7 * SIDE);
    fixture_close(fixture);
}

// The walker is out of view throughout, and the only blades that change are those in its prints.
static void grass_rises_smoothly_and_fully_behind_an_unseen_walker(void **state) {
    (void)state;
    Fixture *fixture = open_turf();
    fixture_set(fixture, "debug.view=none", "trample.darkening=0", "lod.enabled=false",
                "grass.distance=5", "trample.recovery=30", NULL);
    const Image flat = draw_from_above(fixture, 0, 0, 3),
                risen = draw_from_above(fixture, 0, 0, 32);
    assert_true(pictures_differing(&flat, &risen, 2) > 50);

    // An 8-bit store would hold still for seven of these frames at a time.
    const vec2s print = motion_footing(&fixture->world->actors.all[0].motion, 2, 1).at;
    Shot close = look_down(fixture, print.x, print.y, 15);
    close.camera.position.y = 0.25f;
    int fewest = INT_MAX, most = 0;
    close.width = close.height = 2 * SIDE;
    Image last = fixture_draw_shot(fixture, &close);
    for (int frame = 0; frame < 8; frame++) {
        close.time += 1 / 60.0;
        const Image next = fixture_draw_shot(fixture, &close);
        const int changed = pictures_differing(&last, &next, 4);
        fewest = changed < fewest ? changed : fewest;
        most = changed > most ? changed : most;
        last = next;
    }
    assert_true(fewest > 0 && most < 5 * fewest);
    fixture_set(fixture, "trample.strength=0", NULL);
    const Image untrodden = draw_from_above(fixture, 0, 0, 32);
    assert_true(pictures_differing(&risen, &untrodden, 2) < 5);
    fixture_close(fixture);
}

static void prints_show_on_turf_and_where_there_are_no_blades(void **state) {
    (void)state;
    Fixture *fixture = open_turf();
    for (int bare = 0; bare < 2; bare++) {
        fixture_set(fixture, "debug.view=none", bare ? "grass.distance=1" : "grass.distance=12",
                    NULL);
        const Image before = draw_from_above(fixture, 0, 0, 14),
                    after = draw_from_above(fixture, 0, 0, 3);
        assert_true(pictures_differing(&before, &after, 20) > 80);
    }
    fixture_close(fixture);
}

static void prints_reach_the_far_corner_after_thirty_days(void **state) {
    (void)state;
    Fixture *fixture = open_turf();
    fixture_set(fixture, "terrain.size=16000", "grass.density=30", "actor1.position=-7900 7700",
                "actor1.lap_time=1080", NULL);
    const Image trail = draw_from_above(fixture, -7900, 7900, 30 * 86400.0 + 2.5);
    assert_in_range(count_prints(&trail), 4, 5);
    fixture_close(fixture);
}

static void trails_show_from_far_away(void **state) {
    (void)state;
    Fixture *fixture = open_turf();
    fixture_set(fixture, "grass.height=0.5", "grass.density=30", "terrain.size=400", NULL);
    for (int level = 0; level < PRESS_LEVELS; level++) {
        const float away = 5 * powf(3, (float)level);
        Shot shot = look_down(fixture, 0, 0, 3);
        shot.camera = camera_looking_at((vec3s){{0, away, away}}, GLMS_VEC3_ZERO, 2 / away);
        const Image trail = fixture_draw_shot(fixture, &shot);
        assert_true(count_crushed(&trail) > 10 * SIDE);
    }
    fixture_close(fixture);
}

// A figure that stands makes no marks, so this is its body alone.
static void a_body_out_of_view_pushes_tall_grass(void **state) {
    (void)state;
    Fixture *fixture = open_turf();
    fixture_set(fixture, "debug.view=none", "grass.height=0.5", "grass.density=300",
                "actor1.speed=0", "actor1.heading=0", "actor1.position=-1.95 0", NULL);
    const Image pushed = draw_from_above(fixture, 0, 0, 0);
    fixture_set(fixture, "actor1.position=-65.95 0", NULL); // in the same lanes
    const Image still = draw_from_above(fixture, 0, 0, 0);
    assert_in_range(pictures_differing(&pushed, &still, 4), 30, SIDE * SIDE / 10);
    fixture_close(fixture);
}

static void playing_gives_the_same_frame_as_jumping(void **state) {
    (void)state;
    static const double ENDS[] = {6, 8193}; // the second is just after the ticks restart
    Fixture *fixture = open_turf();
    fixture_set(fixture, "grass.height=0.5", "grass.density=20", "actor1.count=40",
                "actor1.position=0 0", "actor1.route=9 6", "actor1.speed=3", "actor2.kind=ball",
                "actor2.count=24", "trample.recovery=3", NULL);
    for (int run = 0; run < 4; run++) {
        const int frames = run % 2 ? 7 : 40;
        Shot shot = scene_shot(fixture->world, 0, 16, 16);
        for (int left = frames; left > 0; left--) {
            const float share = (float)left / (float)frames;
            shot.time = ENDS[run / 2] - 5.0 * share;
            shot.camera.position =
                (vec3s){{30 * share * cosf(6 * share), 2.5f, 6 + 30 * share * sinf(6 * share)}};
            fixture_draw_shot(fixture, &shot);
        }
        const Image played = fixture_draw(fixture, SIDE, SIDE, ENDS[run / 2]);
        fixture_draw(fixture, 16, 16, ENDS[run / 2] + 100);
        const Image alone = fixture_draw(fixture, SIDE, SIDE, ENDS[run / 2]);
        assert_true(count_crushed(&alone) > SIDE * SIDE / 20);
        assert_int_equal(pictures_differing(&played, &alone, 0), 0);
    }
    fixture_close(fixture);
}

static void a_steady_frame_stamps_only_new_marks(void **state) {
    (void)state;
    Fixture *fixture = open_turf();
    fixture_set(fixture, "actor1.count=64", "actor1.position=0 0", "actor1.route=9 6", NULL);
    Sward *sward = renderer_grass(fixture->renderer);
    size_t first[2], steady[2];
    for (int i = 0; i < 2; i++) {
        fixture_set(fixture, i ? "trample.recovery=120" : "trample.recovery=2", NULL);
        draw_from_above(fixture, 0, 0, 200);
        first[i] = sward_stats(sward, true).presses_stamped;
        draw_from_above(fixture, 0, 0, 200.1);
        steady[i] = sward_stats(sward, true).presses_stamped;
    }
    assert_true(first[1] > 20 * first[0]);
    assert_int_equal(steady[0], steady[1]);
    assert_in_range(steady[1], 1, 64 * PRESS_LEVELS);

    // The map is small, and all of it is given back.
    const size_t trodden_bytes = sward_stats(sward, true).ground_bytes;
    fixture_set(fixture, "actor1.kind=none", NULL);
    draw_from_above(fixture, 0, 0, 200);
    const size_t bytes = sward_stats(sward, true).ground_bytes;
    assert_in_range(trodden_bytes - bytes, 1, 10 << 20);
    fixture_close(fixture);
    fixture = fixture_open(NULL, "terrain.height=0", NULL);
    draw_from_above(fixture, 0, 0, 200);
    assert_int_equal(bytes, sward_stats(renderer_grass(fixture->renderer), true).ground_bytes);
    fixture_close(fixture);
}

static void a_player_leaves_prints_in_a_scene_without_actors(void **state) {
    (void)state;
    Fixture *fixture = open_turf();
    fixture_set(fixture, "actor1.kind=none", NULL);
    const Surroundings around = world_surroundings(fixture->world);
    Player *player = player_create();
    Shot shot = look_down(fixture, 0, 0, 0);
    shot.player = player;
    assert_true(renderer_add_player(fixture->renderer, fixture->world, &(Error){0}));
    for (int frame = 0; frame <= 12; frame++) { // the scene is paused
        player_walk(player, &around, &(Camera){.position.x = 0.5f * (float)frame - 3}, 0);
        fixture_draw_shot(fixture, &shot);
    }
    const Image trail = fixture_draw_shot(fixture, &shot);
    assert_in_range(count_prints(&trail), 4, 5);

    fixture_set(fixture, "debug.view=none", NULL);
    shot.camera.position = glms_vec3_add(player->balls[OWN_BALL].ball.centre, GLMS_YUP);
    const Image ball = fixture_draw_shot(fixture, &shot);
    assert_true(picture_mean(&ball, 57, 57, 14, 14).z > picture_mean(&ball, 0, 0, 14, 14).z + 30);
    player_destroy(player);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(prints_are_separate_and_foot_shaped),
        cmocka_unit_test(a_ball_leaves_one_unbroken_track),
        cmocka_unit_test(grass_rises_smoothly_and_fully_behind_an_unseen_walker),
        cmocka_unit_test(prints_show_on_turf_and_where_there_are_no_blades),
        cmocka_unit_test(prints_reach_the_far_corner_after_thirty_days),
        cmocka_unit_test(trails_show_from_far_away),
        cmocka_unit_test(a_body_out_of_view_pushes_tall_grass),
        cmocka_unit_test(playing_gives_the_same_frame_as_jumping),
        cmocka_unit_test(a_steady_frame_stamps_only_new_marks),
        cmocka_unit_test(a_player_leaves_prints_in_a_scene_without_actors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
