// The grass is as steady and as exact tens of kilometres from the origin as on it.
#include "support/host.h"

#include <string.h>

enum { PIXELS = HOST_WIDTH * HOST_HEIGHT };
// The library measures from the nearest multiple of 1024 m, which changes at each of these.
static const double PLACES[][3] = {
    {512, 0, -512}, {50 * 1024 + 512, 1536, -70 * 1024 - 512}, {-976 * 1024 - 512, -512, 512}};

static Host *open_at(const double place[3]) {
    Host *host = host_open("clump.size=1.5", "plant1.share=0.1", "plant1.head=flower", NULL);
    SwardGroundDesc desc = host_hills(host, 48, 49, 0.5f);
    memcpy(desc.center, place, sizeof desc.center);
    desc.center[1] -= 2.5;
    desc.masks[SWARD_COLOR] = host_mask(host, SWARD_COLOR, 49, 49, 0);
    host_add_in_pieces(host, desc, (int[]){21}, 2);
    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    assert_sward(host, sward_begin_frame(host->sward, 100));
    return host;
}

// Its eye is `step` from the place along each axis, and at the origin of its space.
static SwardCamera camera_at(const double place[3], double step) {
    SwardCamera camera = host_camera(glms_vec3_zero(), (vec3s){{1, -2.5f, -6}});
    for (int axis = 0; axis < 3; axis++)
        camera.origin[axis] = place[axis] + step;
    return camera;
}

static void tread(Host *host, const double place[3]) {
    const double x = place[0], z = place[2] - 4;
    const SwardPress track = {SWARD_TRACK, {x - 2, z}, {x, z}, 0.7f, 1, 0.1f};
    const SwardBody body = {.position = {x + 2, place[1] - 3.5, z}, .reach = 1.2f};
    assert_sward(host, sward_press(host->sward, &track, 100));
    assert_sward(host, sward_set_bodies(host->sward, &body, 1));
}

static void nothing_jumps_as_the_eye_creeps_over_a_boundary(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        Host *host = open_at(PLACES[i]);
        tread(host, PLACES[i]);
        HostPicture before = host_draw(host, camera_at(PLACES[i], -3e-5), SWARD_DISPLAY);
        HostBlades blades = host_blades(host);
        assert_true(blades.count > 1000);
        for (int step = -1; step <= 3; step += 2) {
            const HostPicture after =
                host_draw(host, camera_at(PLACES[i], step * 1e-5), SWARD_DISPLAY);
            const HostBlades moved = host_blades(host);
            host_save(after, "far-away");
            assert_in_range(host_differing(before, after, 0.02f), 0, PIXELS / 100);
            assert_in_range(host_blades_differing(blades, moved, 0.002), 0, blades.count / 100);
            before = after;
            blades = moved;
        }
        host_close(host);
    }
}

static void the_origin_may_be_anywhere_near_the_eye(void **state) {
    (void)state;
    const double *place = PLACES[1];
    Host *host = open_at(place);
    const HostPicture at_eye = host_draw(host, camera_at(place, 0.25), SWARD_DISPLAY);
    const vec3s eye = {{-16, 8, 32}};
    SwardCamera camera = host_camera(eye, glms_vec3_add(eye, (vec3s){{1, -2.5f, -6}}));
    for (int axis = 0; axis < 3; axis++)
        camera.origin[axis] = place[axis] + 0.25 - eye.raw[axis];
    assert_in_range(host_differing(host_draw(host, camera, SWARD_DISPLAY), at_eye, 0.02f), 0,
                    PIXELS / 100);
    host_set(host, "cull.frustum=false", "cull.occlusion=false", NULL);
    assert_int_equal(
        host_differing(host_draw(host, camera_at(place, 0.25), SWARD_DISPLAY), at_eye, 0), 0);
    host_close(host);
}

static void presses_and_bodies_land_where_they_are_put(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        const double *place = PLACES[i];
        Host *host = open_at(place);
        host_set(host, "wind.strength=0", "grass.lean=0", NULL);
        tread(host, place);
        host_draw(host, camera_at(place, 0), SWARD_DEPTH);
        const HostBlades blades = host_blades(host);
        int pressed = 0, pushed = 0;
        for (const SwardBlade *blade = blades.list; blade < blades.list + blades.count; blade++) {
            const double x = blade->root[0] - place[0], z = blade->root[2] - place[2] + 4;
            const double from_track = hypot(x - fmin(fmax(x, -2), 0), z),
                         from_body = hypot(x - 2, z);
            if (from_track < 0.5) {
                assert_true(blade->bend[0] > 0.8f);
                pressed++;
            } else if (from_body < 0.6) {
                assert_true(blade->bend[0] * (x - 2) + blade->bend[1] * z > 0.3 * from_body);
                pushed++;
            } else if (from_track > 0.85 && from_body > 1.2) {
                assert_near(hypotf(blade->bend[0], blade->bend[1]), 0, 0.02);
            }
        }
        assert_true(pressed > 10 && pushed > 5);
        host_close(host);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_jumps_as_the_eye_creeps_over_a_boundary),
        cmocka_unit_test(the_origin_may_be_anywhere_near_the_eye),
        cmocka_unit_test(presses_and_bodies_land_where_they_are_put),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
