// grass.max_blades, from several views and with each kind of plant.
#include "io/files/memory.h"
#include "support/fixture.h"

enum { WIDTH = 320, HEIGHT = 180 };

#define FIELD "terrain.size=200", "grass.density=250", "grass.width=0.012", "grass.distance=60"

static const char *const VIEWS[][3] = {
    {"camera.position=0 2.2 0", "camera.target=0 1.5 -5", "plant1.share=0"},
    {"camera.position=0 2.2 0", "camera.target=0 1.5 -5", "plant1.share=0.3"},
    {"camera.position=0 9 0", "camera.target=0 0 0", "plant1.share=0"},
    {"camera.position=0 2.2 0", "camera.target=0 1.5 -5", "lod.enabled=false"},
};

static Image draw_capped(Fixture *fixture, size_t cap) {
    char override[64];
    snprintf(override, sizeof override, "grass.max_blades=%zu", cap);
    fixture_set(fixture, override, NULL);
    return fixture_draw(fixture, WIDTH, HEIGHT, 0);
}

static size_t blades_between(Fixture *fixture, float near, float far) {
    size_t count = 0, found = 0;
    const DrawnBlade *blades = fixture_blades(fixture, &count);
    for (size_t i = 0; i < count; i++)
        found += hypotf(blades[i].x, blades[i].z) >= near && hypotf(blades[i].x, blades[i].z) < far;
    return found;
}

static void a_cap_that_fits_changes_nothing_and_a_lower_one_is_spent(void **state) {
    (void)state;
    for (size_t view = 0; view < COUNT_OF(VIEWS); view++) {
        Fixture *fixture = fixture_open(NULL, FIELD, "plant1.head=flower", VIEWS[view][0],
                                        VIEWS[view][1], VIEWS[view][2], NULL);
        const Image whole = draw_capped(fixture, MAX_BLADES);
        const FrameStats wanted = fixture_stats(fixture);
        assert_true(wanted.blades_tested > wanted.blades_drawn && wanted.blades_drawn > 4000);
        const Image fitting = draw_capped(fixture, wanted.blades_drawn);
        assert_int_equal(pictures_differing(&whole, &fitting, 0), 0);
        assert_int_equal(fixture_stats(fixture).blades_dropped, 0);

        for (size_t cap = wanted.blades_drawn - 1; cap >= 1000; cap /= 3) {
            draw_capped(fixture, cap);
            const FrameStats stats = fixture_stats(fixture);
            assert_in_range(stats.blades_drawn, cap * 98 / 100, cap);
            assert_near((double)(stats.blades_drawn + stats.blades_dropped), wanted.blades_drawn,
                        2 + (double)cap / 1000);
        }
        fixture_close(fixture);
    }
}

static void the_far_field_gives_way_first_and_keeps_its_tone(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, FIELD, VIEWS[0][0], VIEWS[0][1], NULL);
    const Image whole = draw_capped(fixture, MAX_BLADES);
    const size_t near = blades_between(fixture, 0, 5), far = blades_between(fixture, 15, 60);
    const Image capped = draw_capped(fixture, fixture_stats(fixture).blades_drawn * 2 / 3);
    assert_true(near > 300);
    assert_int_equal(blades_between(fixture, 0, 5), near);
    assert_in_range(blades_between(fixture, 15, 60), 1, far / 4);
    assert_near(picture_mean(&capped, 0, HEIGHT / 2, WIDTH, HEIGHT / 4).y,
                picture_mean(&whole, 0, HEIGHT / 2, WIDTH, HEIGHT / 4).y, 4);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cap_that_fits_changes_nothing_and_a_lower_one_is_spent),
        cmocka_unit_test(the_far_field_gives_way_first_and_keeps_its_tone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
