// The wind, bodies and presses, judged by the blades that they bend.
#include "support/host.h"

static Host *open_upright(double x, double z) {
    Host *host = host_open("grass.lean=0", "lod.enabled=false", "cull.frustum=false", NULL);
    host_add(host, (SwardGroundDesc){.center = {x, 1, z}, .size = {20, 20}});
    return host;
}

static HostBlades blades_at(Host *host, double time) {
    const double *centre = host->pieces[0].desc.center;
    SwardCamera camera = host_camera((vec3s){{0, 5, 3}}, glms_vec3_zero());
    camera.origin[0] = centre[0];
    camera.origin[2] = centre[2];
    assert_sward(host, sward_begin_frame(host->sward, time));
    host_draw(host, camera, SWARD_DEPTH);
    const HostBlades blades = host_blades(host);
    assert_true(blades.count > 5000);
    return blades;
}

static SwardWind wind_at(Host *host, double x, double z) {
    SwardWind wind;
    assert_sward(host, sward_wind_at(host->sward, x, z, &wind));
    return wind;
}

// Each blade strays from the average by its own roll: up to a quarter of the gust's part.
static void assert_blades_feel_the_wind(Host *host, double time) {
    const HostBlades blades = blades_at(host, time);
    double bias[2] = {0}, felt = 0;
    for (const SwardBlade *blade = blades.list; blade < blades.list + blades.count; blade++) {
        const SwardWind wind = wind_at(host, blade->root[0], blade->root[2]);
        const double bent = hypotf(blade->bend[0], blade->bend[1]);
        const double unlimited = 1 / sqrt(1 - bent * bent / 2.25);
        for (int axis = 0; axis < 2; axis++) {
            const double stray = blade->bend[axis] * unlimited - wind.bend[axis];
            assert_near(stray, 0,
                        0.25 * 0.6 * wind.strength * (0.12 + wind.gust) *
                                fabsf(wind.heading[axis]) +
                            0.015);
            bias[axis] += stray / (double)blades.count;
        }
        felt += bent / (double)blades.count;
    }
    assert_near(hypot(bias[0], bias[1]), 0, 0.004);
    assert_true(felt > 0.04);
}

static void the_wind_at_a_point_is_what_the_blades_feel(void **state) {
    (void)state;
    const double places[][2] = {{0, 0}, {61234.5, -80777.25}}, times[] = {0, 7.3, 3e6, 1e9};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        Host *host = open_upright(places[i][0], places[i][1]);
        host_set(host, "wind.sway=0", "wind.gust_size=5", NULL);
        for (size_t j = 0; j < COUNT_OF(times); j++)
            assert_blades_feel_the_wind(host, times[j]);
        host_close(host);
    }
}

static void the_sway_that_it_reports_is_that_of_an_average_blade(void **state) {
    (void)state;
    Host *host = open_upright(5000, 0);
    host_set(host, "wind.gust=0", "wind.sway=0.05", NULL);
    const HostBlades blades = blades_at(host, 12);
    double product = 0, square = 0;
    for (const SwardBlade *blade = blades.list; blade < blades.list + blades.count; blade++) {
        const SwardWind wind = wind_at(host, blade->root[0], blade->root[2]);
        product += wind.bend[0] * blade->bend[0] + wind.bend[1] * blade->bend[1];
        square += wind.bend[0] * wind.bend[0] + wind.bend[1] * wind.bend[1];
    }
    assert_near(product / square, 1, 0.1); // neighbours are out of step, which damps their mean
    host_close(host);
}

static void a_change_of_wind_eases_in_unless_it_is_settled(void **state) {
    (void)state;
    Host *host = open_upright(0, 0);
    host_set(host, "wind.sway=0", NULL);
    const HostBlades before = blades_at(host, 50);
    host_set(host, "wind.strength=2", "wind.direction=160", "wind.speed=9", NULL);
    assert_int_equal(host_blades_differing(blades_at(host, 50), before, 0.001), 0);
    assert_blades_feel_the_wind(host, 50.5);
    assert_true(wind_at(host, 0, 0).strength > 1.05f && wind_at(host, 0, 0).strength < 1.95f);
    sward_settle_wind(host->sward, false);
    assert_near(wind_at(host, 0, 0).strength, 2, 1e-6);

    sward_settle_wind(host->sward, true);
    Host *fresh = open_upright(0, 0);
    host_set(fresh, "wind.sway=0", "wind.strength=2", "wind.direction=160", "wind.speed=9", NULL);
    assert_int_equal(host_blades_differing(blades_at(host, 51), blades_at(fresh, 51), 0), 0);
    host_close(fresh);
    host_close(host);
}

// The mean bend of the blades within `radius` of a place: along X, and away from the place.
typedef struct {
    double along_x, outwards;
} Bend;

static Bend bend_round(HostBlades blades, double x, double z, double radius) {
    Bend sum = {0};
    int count = 0;
    for (const SwardBlade *blade = blades.list; blade < blades.list + blades.count; blade++) {
        const double dx = blade->root[0] - x, dz = blade->root[2] - z, away = hypot(dx, dz);
        if (away > radius) continue;
        sum.along_x += blade->bend[0];
        sum.outwards += (blade->bend[0] * dx + blade->bend[1] * dz) / away;
        count++;
    }
    assert_true(count > 3);
    return (Bend){sum.along_x / count, sum.outwards / count};
}

static void bodies_push_while_they_are_in_the_grass(void **state) {
    (void)state;
    Host *host = open_upright(0, 0);
    host_set(host, "wind.strength=0", NULL);
    SwardBody bodies[SWARD_MAX_BODIES];
    for (int i = 0; i < SWARD_MAX_BODIES; i++)
        bodies[i] = (SwardBody){.position = {64.0 * i + 60, 1, 0}, .reach = 1};
    bodies[0] = (SwardBody){.position = {4, 2, 0}, .reach = 2}; // above the tips
    bodies[SWARD_MAX_BODIES - 1] = (SwardBody){.position = {-4, 1, 3}, .reach = 2};
    assert_sward(host, sward_set_bodies(host->sward, bodies, SWARD_MAX_BODIES));
    const HostBlades blades = blades_at(host, 0);
    assert_true(bend_round(blades, -4, 3, 1).outwards > 0.7);
    for (const SwardBlade *blade = blades.list; blade < blades.list + blades.count; blade++)
        if (hypot(blade->root[0] + 4, blade->root[2] - 3) > 2)
            assert_near(hypotf(blade->bend[0], blade->bend[1]), 0, 1e-3);
    assert_sward(host, sward_set_bodies(host->sward, NULL, 0));
    assert_near(bend_round(blades_at(host, 0), -4, 3, 1).outwards, 0, 1e-3);
    host_close(host);
}

static double flatness(Host *host, double time, double z) {
    return bend_round(blades_at(host, time), 0, z, 0.6).along_x;
}

static void press_track(Host *host, double z, float pressure, double time) {
    const SwardPress track = {SWARD_TRACK, {-3, z}, {3, z}, 1, pressure, 0.1f};
    assert_sward(host, sward_press(host->sward, &track, time));
}

static void presses_recover_and_time_going_back_undoes_them(void **state) {
    (void)state;
    const double starts[] = {0, 8190, 1e9, -50};
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        const double start = starts[i];
        Host *host = open_upright(0, 0);
        host_set(host, "wind.strength=0", "trample.recovery=10", NULL);
        assert_sward(host, sward_begin_frame(host->sward, start));
        press_track(host, 0, 1, start);
        press_track(host, -3, 0.4f, start);
        const double flat = flatness(host, start, 0), faint = flatness(host, start, -3);
        assert_true(flat > 1.2 && faint > 0.2 && faint < 0.7 * flat);
        assert_near(flatness(host, start + 5, 0), flat / 2, 0.1);
        press_track(host, 3, 1, start + 5);
        assert_near(flatness(host, start + 5, 3), flat, 0.05);
        assert_near(flatness(host, start + 10.5, 0), 0, 1e-3);
        assert_near(flatness(host, start + 1, 3), 0, 1e-3);
        assert_near(flatness(host, start + 5, 3), 0, 1e-3);
        assert_near(flatness(host, start + 5, 0), flat / 2, 0.1);
        press_track(host, 3, 1, start); // made late, but dated earlier
        assert_near(flatness(host, start + 5, 3), flat / 2, 0.1);
        sward_clear_presses(host->sward);
        assert_near(flatness(host, start + 5, 0), 0, 1e-3);
        host_close(host);
    }
}

static void feet_lay_the_grass_from_heel_to_toe(void **state) {
    (void)state;
    Host *host = open_upright(0, 0);
    host_set(host, "wind.strength=0", NULL);
    for (SwardPressShape shape = SWARD_LEFT_FOOT; shape <= SWARD_RIGHT_FOOT; shape++) {
        const double z = shape == SWARD_LEFT_FOOT ? -2 : 2;
        const SwardPress foot = {shape, {2, z}, {-2, z}, 0, 1, 0.05f};
        assert_sward(host, sward_press(host->sward, &foot, 0));
        const HostBlades blades = blades_at(host, 0);
        assert_true(bend_round(blades, -1.2, z, 0.4).along_x < -1);
        assert_near(bend_round(blades, 0, 0, 0.5).along_x, 0, 1e-3);
        assert_true(sward_stats(host->sward, true).presses_stamped > 0);
    }
    blades_at(host, 0.1);
    assert_int_equal(sward_stats(host->sward, true).presses_stamped, 0);
    host_close(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_wind_at_a_point_is_what_the_blades_feel),
        cmocka_unit_test(the_sway_that_it_reports_is_that_of_an_average_blade),
        cmocka_unit_test(a_change_of_wind_eases_in_unless_it_is_settled),
        cmocka_unit_test(bodies_push_while_they_are_in_the_grass),
        cmocka_unit_test(presses_recover_and_time_going_back_undoes_them),
        cmocka_unit_test(feet_lay_the_grass_from_heel_to_toe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
