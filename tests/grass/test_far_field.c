// The far field: what the ground paints where there are no blades.
#include "support/host.h"

#include "base/colour.h"

enum { WIDTH = 256, HEIGHT = 144 };

#define NO_BLADES "lod.enabled=true", "grass.distance=1"
#define EVERY_BLADE "lod.enabled=false", "grass.distance=60"
#define RED_FLOWERS \
    "plant1.share=0.05", "plant1.patchiness=0", "plant1.head=flower", "plant1.head_size=0.07", \
        "plant1.head_color=#e01010"

static Host *open_level_field(void) {
    Host *host = host_open_with(host_desc());
    host_set(host, "grass.density=150", NULL);
    host_resize(host, WIDTH, HEIGHT, 1);
    host_add(host, (SwardGroundDesc){.size = {200, 200}});
    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    return host;
}

// All of it is ground, from 15 to 45 m away.
static HostPicture draw_slope_view(Host *host) {
    const mat4s lens = glms_perspective(0.4f, (float)WIDTH / HEIGHT, 0.1f, 500);
    return host_draw(host, host_camera_of(host_look((vec3s){{0, 10, 20}}, GLMS_VEC3_ZERO), lens),
                     SWARD_LINEAR);
}

static void assert_painted_like_the_blades(Host *host) {
    host_set(host, NO_BLADES, NULL);
    const vec3s painted = host_mean(draw_slope_view(host));
    assert_int_equal(sward_stats(host->sward, true).blades_drawn, 0);
    host_set(host, EVERY_BLADE, NULL);
    const vec3s real = host_mean(draw_slope_view(host));
    print_message("red %.3f, green %.3f\n", painted.x / real.x, painted.y / real.y);
    assert_near(painted.x / real.x, 1, 0.1);
    assert_near(painted.y / real.y, 1, 0.1);
}

static void it_follows_the_plants_and_the_light(void **unused) {
    (void)unused;
    Host *host = open_level_field();
    assert_painted_like_the_blades(host);
    host_set(host, "grass.lean=1", "grass.curve=1", "grass.height_variation=0.7", NULL);
    assert_painted_like_the_blades(host);
    host_set(host, "grass.lean=0.1", "grass.width=0.04", "grass.height=1", NULL);
    assert_painted_like_the_blades(host);
    host_set(host, RED_FLOWERS, "plant2.share=0.2", "plant2.width=1", "plant2.color=#8060c0", NULL);
    assert_painted_like_the_blades(host);

    SwardLight light = sward_default_light();
    light.to_sun[0] = light.to_sun[2] = 0.7f;
    light.sun[0] = 6;
    assert_sward(host, sward_set_light(host->sward, &light));
    assert_painted_like_the_blades(host);
    host_close(host);
}

static void it_is_measured_again_when_the_plants_change(void **unused) {
    (void)unused;
    Host *changed = open_level_field();
    host_set(changed, NO_BLADES, NULL);
    const HostPicture before = draw_slope_view(changed);
    host_set(changed, "grass.curve=0", NULL); // which reaches the ground through the survey alone
    const HostPicture after = draw_slope_view(changed);
    assert_true(host_differing(before, after, 1e-3f) > WIDTH * HEIGHT / 2);

    Host *fresh = open_level_field();
    host_set(fresh, NO_BLADES, "grass.curve=0", NULL);
    assert_int_equal(host_differing(after, draw_slope_view(fresh), 0), 0);
    host_close(fresh);
    host_close(changed);
}

// The RMS difference in brightness between `a`, and `b` moved left by `shift` pixels.
static double difference(HostPicture a, HostPicture b, int shift) {
    double sum = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x + shift < WIDTH; x++)
            sum += powf(luminance(glms_vec3(
                            glms_vec4_sub(a.color[y * WIDTH + x], b.color[y * WIDTH + x + shift]))),
                        2);
    return sqrt(sum / (HEIGHT * (WIDTH - shift)));
}

static const float PIXEL = 0.03f; // metres

static HostPicture draw_flat_view(Host *host, int pixels_aside) {
    const float x = PIXEL * (float)pixels_aside, across = PIXEL * WIDTH / 2,
                up = PIXEL * HEIGHT / 2;
    return host_draw(host,
                     host_camera_of(host_look((vec3s){{x, 30, 40}}, (vec3s){{x, 0, 0}}),
                                    glms_ortho(-across, across, -up, up, 1, 200)),
                     SWARD_LINEAR);
}

static void its_grain_stays_on_the_ground_and_moves_with_the_wind(void **unused) {
    (void)unused;
    Host *host = open_level_field();
    // Nothing but the grain can change from one pixel to the next.
    host_set(host, NO_BLADES, "clump.height=0", "clump.color=0", "clump.density=0",
             "clump.dryness=0", NULL);
    const HostPicture first = draw_flat_view(host, 0), moved = draw_flat_view(host, -7);
    const double grain = difference(first, first, 1);
    assert_true(grain > 0.05 * luminance(host_mean(first)));
    assert_true(difference(first, moved, 7) < 0.1 * grain);
    assert_true(difference(first, moved, 0) > 0.6 * grain);

    host_set(host, "wind.color_shift=0", "light.sheen=0", NULL);
    const HostPicture now = draw_flat_view(host, 0);
    assert_sward(host, sward_begin_frame(host->sward, 0.5));
    assert_true(difference(now, draw_flat_view(host, 0), 0) > 0.4 * grain);
    host_close(host);
}

static int red_pixels(HostPicture picture) {
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += picture.color[i].x > 1.3f * picture.color[i].y;
    return count;
}

static void far_flowers_are_specks(void **unused) {
    (void)unused;
    Host *host = open_level_field();
    host_set(host, NO_BLADES, NULL);
    assert_int_equal(red_pixels(draw_slope_view(host)), 0);
    host_set(host, RED_FLOWERS, NULL);
    assert_in_range(red_pixels(draw_slope_view(host)), WIDTH * HEIGHT / 200, WIDTH * HEIGHT / 5);
    host_close(host);
}

static void a_host_can_let_the_masks_give_way(void **unused) {
    (void)unused;
    Host *host = open_level_field();
    host_set(host, NO_BLADES, NULL);
    const HostPicture unmasked = draw_slope_view(host);
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++) {
        const SwardMask mask = host_mask(host, kind, 64, 64, 0);
        assert_sward(host, sward_set_mask(host->sward, host->pieces[0].ground, kind, &mask));
    }
    assert_true(host_differing(draw_slope_view(host), unmasked, 0.01f) > WIDTH * HEIGHT / 2);
    host_use_terrain(host, SWARD_GLSL_FIELD, "", "(sward_mapped = 0.0, " HOST_COVER ")");
    assert_in_range(host_differing(draw_slope_view(host), unmasked, 0.01f), 0,
                    WIDTH * HEIGHT / 100);
    host_close(host);
}

static void the_thatch_is_a_pattern_that_keeps_the_tone(void **unused) {
    (void)unused;
    Host *host = open_level_field();
    host_set(host, "grass.density=0", NULL);
    host_use_terrain(host, SWARD_GLSL_FIELD, "", "sward_thatch(place)");
    const HostPicture near =
        host_draw(host, host_camera((vec3s){{0, 1, 0.1f}}, GLMS_VEC3_ZERO), SWARD_LINEAR);
    assert_true(difference(near, near, 5) > 0.2);
    assert_near(host_mean(near).y, 1, 0.15);
    host_close(host);
}

static float reach_through(Host *host, float fov, int lines) {
    SwardView view = {.camera = host_camera_of(host_look((vec3s){{0, 2, 0}}, (vec3s){{0, 2, -1}}),
                                               glms_perspective(fov, 16.0f / 9, 0.1f, 5000))};
    view.camera.height = lines;
    assert_sward(host, sward_set_view(host->sward, &view));
    const SwardStats stats = sward_stats(host->sward, false);
    assert_int_equal(stats.tiles_drawn, stats.tiles_visible);
    return sward_reach(host->sward).blades;
}

static void auto_reaches_as_far_as_the_lens_can_show(void **unused) {
    (void)unused;
    Host *host = host_open_with(host_desc());
    host_add(host, (SwardGroundDesc){.size = {4000, 4000}});
    const float ordinary = reach_through(host, 1, 720);
    assert_in_range((int)ordinary, 80, 200);
    assert_near(reach_through(host, 1, 1440) / ordinary, 2, 0.01);
    assert_true(reach_through(host, 0.15f, 720) > 5 * ordinary);
    assert_true(reach_through(host, 1, 4320) > 2 * ordinary);
    host_set(host, "grass.distance=50", NULL);
    assert_near(reach_through(host, 0.15f, 720), 50, 0);
    host_close(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_follows_the_plants_and_the_light),
        cmocka_unit_test(it_is_measured_again_when_the_plants_change),
        cmocka_unit_test(its_grain_stays_on_the_ground_and_moves_with_the_wind),
        cmocka_unit_test(far_flowers_are_specks),
        cmocka_unit_test(a_host_can_let_the_masks_give_way),
        cmocka_unit_test(the_thatch_is_a_pattern_that_keeps_the_tone),
        cmocka_unit_test(auto_reaches_as_far_as_the_lens_can_show)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
