// Any view that a host's matrices can describe gets all of its grass, and no more.
#include "support/host.h"

static const vec3s EYE = {{-3, 3.5f, 14}}, TARGET = {{2, 0, 0}};
static const int CUTS[] = {21, 40};
enum { PIXELS = HOST_WIDTH * HOST_HEIGHT };

static int open_hills(void **state) {
    Host *host = *state = host_open(NULL);
    host_add_in_pieces(host, host_hills(host, 64, 65, 2.5f), CUTS, 3);
    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    assert_sward(host, sward_begin_frame(host->sward, 3));
    return 0;
}

static int close_hills(void **state) {
    host_close(*state);
    return 0;
}

static HostPicture assert_culling_is_unseen(Host *host, SwardView view, const char *name) {
    host_set(host, "cull.frustum=false", "cull.occlusion=false", NULL);
    const HostPicture whole = host_draw_view(host, view, SWARD_DISPLAY);
    const uint32_t all = sward_stats(host->sward, true).blades_drawn;
    host_set(host, "cull.frustum=true", "cull.occlusion=true", NULL);
    const HostPicture culled = host_draw_view(host, view, SWARD_DISPLAY);
    host_save(culled, name);
    assert_int_equal(host_differing(culled, whole, 0), 0);
    assert_in_range(sward_stats(host->sward, true).blades_drawn, 300, all * 3 / 4);
    assert_true(host_covered(culled) > 0.3);
    return culled;
}

static HostPicture check(Host *host, mat4s view, mat4s projection, const char *name) {
    return assert_culling_is_unseen(host, (SwardView){.camera = host_camera_of(view, projection)},
                                    name);
}

static mat4s reversed(mat4s projection) {
    return glms_mat4_mul(glms_scale_make((vec3s){{1, 1, -1}}), projection);
}

static void a_rolled_view_loses_no_grass(void **state) {
    const float rolls[] = {0.6f, GLM_PI_2f, GLM_PIf};
    for (size_t i = 0; i < COUNT_OF(rolls); i++)
        check(*state,
              glms_mat4_mul(glms_rotate_make(rolls[i], (vec3s){{0, 0, 1}}), host_look(EYE, TARGET)),
              host_lens(), i ? "view-upside-down" : "view-rolled");
}

static void an_off_centre_view_loses_no_grass(void **state) {
    const mat4s view = host_look(EYE, TARGET);
    check(*state, view, glms_frustum(0.02f, 0.18f, -0.08f, 0.01f, 0.1f, 500), "view-off-centre");
    check(*state, view, glms_frustum(-0.3f, 0.02f, -0.15f, 0.03f, 0.1f, 500), "view-wide");
}

static void jitter_moves_the_picture_and_keeps_the_blades(void **state) {
    Host *host = *state;
    const HostPicture still = host_draw(host, host_camera(EYE, TARGET), SWARD_DISPLAY);
    const vec3s shift = {{2.0f / HOST_WIDTH, 0, 0}}; // a whole pixel, to compare
    SwardCamera camera = host_camera_of(host_look(EYE, TARGET),
                                        glms_mat4_mul(glms_translate_make(shift), host_lens()));
    camera.jitter[0] = shift.x;
    const HostPicture moved =
        assert_culling_is_unseen(host, (SwardView){.camera = camera}, "view-jittered");
    int differing = 0;
    for (int i = 0; i < PIXELS; i++)
        differing += i % HOST_WIDTH && !is_near(moved.color[i].y, still.color[i - 1].y, 0.02);
    assert_in_range(differing, 0, PIXELS / 100);
}

static void orthographic_views_get_blades_of_an_ordinary_size(void **state) {
    Host *host = *state;
    const mat4s above = host_look((vec3s){{1, 200, 2}}, (vec3s){{1, 0, 2}});
    const mat4s slanting = host_look((vec3s){{60, 60, 60}}, (vec3s){{0, 0, 0}});
    const mat4s within = host_look((vec3s){{0.5f, 0.5f, 0.5f}}, (vec3s){{0, 0, 0}});
    const struct {
        mat4s view, projection;
        const char *name;
    } cases[] = {{above, glms_ortho(-8, 8, -4.5f, 4.5f, 1, 400), "view-top-down"},
                 {slanting, glms_ortho(-8, 8, -4.5f, 4.5f, 1, 400), "view-isometric"},
                 {slanting, glms_ortho(6, 22, -11, -2, 1, 400), "view-isometric-off-centre"},
                 {within, glms_ortho(-8, 8, -4.5f, 4.5f, -50, 50), "view-isometric-from-within"}};
    HostPicture pictures[COUNT_OF(cases)];
    SwardLight clear = sward_default_light();
    clear.fog_density = 0;
    assert_sward(host, sward_set_light(host->sward, &clear));
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        pictures[i] = check(host, cases[i].view, cases[i].projection, cases[i].name);
        const HostBlades blades = host_blades(host);
        for (const SwardBlade *blade = blades.list; blade < blades.list + blades.count; blade++)
            assert_true(blade->height < 1.5f && blade->width < 0.3f);
    }
    // But for fog, where the eye stands along its line of sight means nothing.
    assert_in_range(host_differing(pictures[1], pictures[3], 0.02f), 0, PIXELS / 50);
}

static void reversed_and_infinite_depth_give_the_same_picture(void **state) {
    Host *host = *state;
    const mat4s view = host_look(EYE, TARGET), box = glms_ortho(-8, 8, -4.5f, 4.5f, -20, 60);
    mat4s infinite = host_lens();
    infinite.m22 = -1;
    infinite.m32 = -0.2f;
    mat4s zero_to_one = infinite; // as made for glClipControl()
    zero_to_one.m22 = 0;
    zero_to_one.m32 = 0.1f;
    const HostPicture usual = check(host, view, host_lens(), "view-plain");
    const HostPicture boxed = check(host, view, box, "view-boxed");
    const HostPicture endless = check(host, view, infinite, "view-infinite");
    host->reversed_z = true;
    const HostPicture pictures[] = {endless,
                                    check(host, view, reversed(host_lens()), "view-reversed"),
                                    check(host, view, reversed(infinite), "view-reversed"),
                                    check(host, view, zero_to_one, "view-reversed")};
    const HostPicture reversed_box = check(host, view, reversed(box), "view-reversed-boxed");
    host->reversed_z = false;
    for (size_t i = 0; i < COUNT_OF(pictures); i++)
        assert_in_range(host_differing(pictures[i], usual, 0.01f), 0, PIXELS / 100);
    assert_in_range(host_differing(reversed_box, boxed, 0.01f), 0, PIXELS / 100);
}

static void a_left_handed_or_upside_down_lens_gives_the_same_picture(void **state) {
    const mat4s view = host_look(EYE, TARGET), mirror = glms_scale_make((vec3s){{1, 1, -1}});
    const HostPicture usual = check(*state, view, host_lens(), "view-plain");
    const HostPicture left = check(*state, glms_mat4_mul(mirror, view),
                                   glms_mat4_mul(host_lens(), mirror), "view-left-handed");
    assert_in_range(host_differing(left, usual, 0.01f), 0, PIXELS / 100);

    const mat4s flip = glms_scale_make((vec3s){{1, -1, 1}});
    const HostPicture flipped = check(*state, view, glms_mat4_mul(flip, host_lens()), "view-flip");
    int differing = 0;
    for (int i = 0; i < PIXELS; i++) {
        const int across = (HOST_HEIGHT - 1 - i / HOST_WIDTH) * HOST_WIDTH + i % HOST_WIDTH;
        differing += !is_near(flipped.color[across].y, usual.color[i].y, 0.02);
    }
    assert_in_range(differing, 0, PIXELS / 100);
}

static void a_shadow_map_holds_the_blades_that_are_on_screen(void **state) {
    Host *host = *state;
    SwardCamera player = host_camera(EYE, TARGET);
    player.height = HOST_HEIGHT;
    host_draw(host, player, SWARD_DISPLAY);
    const HostBlades seen = host_blades(host);
    const SwardView sun = {
        .camera = host_camera_of(host_look((vec3s){{-37, 32, -18}}, (vec3s){{0, 0, 8}}),
                                 glms_ortho(-10, 10, -8, 8, 1, 120)),
        .detail = &player};
    assert_culling_is_unseen(host, sun, "view-from-the-sun");
    assert_true(host_covered(host_draw_view(host, sun, SWARD_DEPTH)) > 0.05);
    const HostBlades casting = host_blades(host);
    int near = 0;
    for (const SwardBlade *blade = seen.list; blade < seen.list + seen.count; blade++) {
        if (hypot(blade->root[0], blade->root[2] - 8) > 5) continue;
        const SwardBlade *caster = host_find_blade(casting, blade->root, 0);
        assert_non_null(caster);
        assert_memory_equal(caster, blade, sizeof *blade);
        near++;
    }
    assert_true(near > 300);
}

static void another_camera_may_do_the_culling(void **state) {
    Host *host = *state;
    SwardCamera player = host_camera(EYE, TARGET);
    player.height = HOST_HEIGHT;
    host_draw(host, player, SWARD_DISPLAY);
    const HostBlades seen = host_blades(host);
    const SwardView above = {
        .camera = host_camera((vec3s){{20, 25, 20}}, TARGET), .detail = &player, .cull = &player};
    host_save(host_draw_view(host, above, SWARD_DISPLAY), "view-frozen");
    assert_int_equal(host_blades_differing(host_blades(host), seen, 0), 0);

    // The hills hide other things from the camera that sets the detail.
    SwardCamera low = host_camera((vec3s){{9, 0.5f, -3}}, (vec3s){{-9, 0, 9}});
    low.height = HOST_HEIGHT;
    assert_culling_is_unseen(host, (SwardView){.camera = player, .detail = &low}, "view-detail");
}

static void count_fates(void *user, SwardNodeFate fate, const float low[3], const float high[3]) {
    assert_true(low[0] < high[0] && low[1] <= high[1] && low[2] < high[2]);
    ((uint32_t *)user)[fate]++;
}

static float reach_with(Host *host, const char *distance) {
    assert_sward(host, sward_set(host->sward, "grass.distance", distance));
    host_draw(host, host_camera((vec3s){{0, 2, 5}}, glms_vec3_zero()), SWARD_DISPLAY);
    return sward_reach(host->sward).blades;
}

static void a_distance_is_a_hard_limit_and_auto_lifts_it(void **state) {
    (void)state;
    Host *host = host_open(NULL);
    host_add(host, host_hills(host, 64, 9, 0.5f));
    assert_near(reach_with(host, "12"), 12, 0);
    assert_true(reach_with(host, "auto") > 12);
    assert_false(sward_set_number(host->sward, "grass.distance", 0));
    host_close(host);
}

static void hills_hide_tiles_and_boxes(void **state) {
    (void)state;
    Host *host = host_open("grass.distance=60", "lod.enabled=false", "grass.density=4", NULL);
    float heights[33 * 33] = {0};
    for (int column = 0; column < 33; column++)
        for (int row = 19; row <= 23; row++)
            heights[row * 33 + column] = 6; // a ridge from Z 12 to 28
    const SwardGroundDesc ridge = {
        .size = {128, 128}, .heights = heights, .columns = 33, .rows = 33};
    host_add_in_pieces(host, ridge, (int[]){20}, 2);
    host_use_terrain(host, SWARD_GLSL_LIGHT, "", "vec3(0.1)");
    const SwardView view = {.camera = host_camera((vec3s){{0, 1.5f, 40}}, (vec3s){{0, 1, 0}})};
    assert_culling_is_unseen(host, view, "view-ridge");
    const SwardStats stats = sward_stats(host->sward, true);
    assert_true(stats.tiles_hidden > 0);
    assert_true(sward_is_hidden(host->sward, (float[]){-1, 0, -9}, (float[]){1, 2, -7}));
    assert_false(sward_is_hidden(host->sward, (float[]){-1, 0, -9}, (float[]){1, 40, -7}));
    assert_false(sward_is_hidden(host->sward, (float[]){-1, 0, 33}, (float[]){1, 1, 35}));
    uint32_t fates[3] = {0};
    sward_visit_nodes(host->sward, count_fates, fates);
    assert_int_equal(fates[SWARD_TILE_KEPT], stats.tiles_drawn);
    assert_int_equal(fates[SWARD_TILE_DROPPED], stats.tiles_visible + stats.tiles_hidden);
    assert_true(fates[SWARD_NODE_CULLED] > 0);
    host_close(host);
}

static Host *open_trodden(const vec3s *places, int count) {
    Host *host = host_open(NULL);
    host_add_in_pieces(host, host_hills(host, 256, 65, 1), CUTS, 3);
    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    assert_sward(host, sward_begin_frame(host->sward, 1));
    for (const vec3s *at = places; at < places + count; at++) {
        const SwardPress track = {SWARD_TRACK, {at->x - 2, at->z}, {at->x + 2, at->z}, 1, 1, 0.2f};
        assert_sward(host, sward_press(host->sward, &track, 1));
    }
    return host;
}

static void each_view_of_a_frame_is_as_if_alone(void **state) {
    (void)state;
    const vec3s places[] = {
        {{-90, 0, 70}}, {{85, 0, -60}}, {{80, 0, -55}}, {{0, 0, 0}}, {{-70, 0, -99}}};
    enum { VIEWS = COUNT_OF(places) };
    SwardCamera cameras[VIEWS];
    for (int i = 0; i < VIEWS; i++)
        cameras[i] = host_camera(glms_vec3_add(places[i], (vec3s){{1, 4, 5}}), places[i]);
    Host *shared = open_trodden(places, VIEWS);
    HostPicture together[VIEWS];
    for (int frame = 0; frame < 2; frame++) {
        assert_sward(shared, sward_begin_frame(shared->sward, 1 + frame));
        for (int i = 0; i < VIEWS; i++)
            together[i] = host_draw(shared, cameras[i], SWARD_DISPLAY);
    }
    for (int i = 0; i < VIEWS; i++) {
        Host *alone = open_trodden(places, VIEWS);
        assert_sward(alone, sward_begin_frame(alone->sward, 2));
        assert_int_equal(
            host_differing(host_draw(alone, cameras[i], SWARD_DISPLAY), together[i], 0), 0);
        sward_clear_presses(alone->sward);
        assert_true(host_differing(host_draw(alone, cameras[i], SWARD_DISPLAY), together[i], 0) >
                    PIXELS / 50);
        host_close(alone);
    }
    host_close(shared);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rolled_view_loses_no_grass),
        cmocka_unit_test(an_off_centre_view_loses_no_grass),
        cmocka_unit_test(jitter_moves_the_picture_and_keeps_the_blades),
        cmocka_unit_test(orthographic_views_get_blades_of_an_ordinary_size),
        cmocka_unit_test(a_left_handed_or_upside_down_lens_gives_the_same_picture),
        cmocka_unit_test(a_shadow_map_holds_the_blades_that_are_on_screen),
        cmocka_unit_test(another_camera_may_do_the_culling),
        cmocka_unit_test(reversed_and_infinite_depth_give_the_same_picture),
        cmocka_unit_test(a_distance_is_a_hard_limit_and_auto_lifts_it),
        cmocka_unit_test(hills_hide_tiles_and_boxes),
        cmocka_unit_test(each_view_of_a_frame_is_as_if_alone),
    };
    return cmocka_run_group_tests(tests, open_hills, close_hills);
}
