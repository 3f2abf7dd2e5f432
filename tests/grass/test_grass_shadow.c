// The shadows that the grass casts, and how it ends at a path.
#include "support/host.h"

#include "base/colour.h"

// The picture is 8 m across, from straight above. The ground at +X, to the right, is bare.
enum { SIDE = 256, PIXELS_A_METRE = 32 };

static Host *open_beside_a_path(const char *color) {
    Host *host = host_open_with(host_desc());
    host_resize(host, SIDE, SIDE, 1);
    uint8_t *density = host_take(host, SIDE, SIDE);
    for (int i = 0; i < SIDE * SIDE; i++)
        density[i] = i % SIDE < SIDE / 2 ? 255 : 0;
    host_add(host,
             (SwardGroundDesc){.size = {16, 16}, .masks[SWARD_DENSITY] = {density, SIDE, SIDE}});
    host_use_terrain(host, SWARD_GLSL_FIELD, "", color);
    return host;
}

static void set_sun(Host *host, float x, float y) {
    SwardLight light = sward_default_light();
    memcpy(light.to_sun, (float[]){x, y, 0}, sizeof light.to_sun);
    assert_sward(host, sward_set_light(host->sward, &light));
}

static HostPicture draw_from_above(Host *host) {
    const mat4s view = glms_lookat((vec3s){{0, 9, 0}}, GLMS_VEC3_ZERO, (vec3s){{0, 0, -1}});
    return host_draw(host, host_camera_of(view, glms_ortho(-4, 4, -4, 4, 1, 20)), SWARD_LINEAR);
}

// In metres, from a picture whose red is the sun's share.
static double shadow_length(HostPicture picture) {
    double shade = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        if (i % SIDE >= SIDE / 2) shade += 1 - picture.color[i].x;
    return shade / SIDE / PIXELS_A_METRE;
}

#define WITHOUT_BLADES "grass.distance=1", "light.grass_shadow=1"

static void shadows_fall_on_a_path_and_lengthen_at_sunset(void **unused) {
    (void)unused;
    Host *host = open_beside_a_path("vec3(sward_field(place).light.x)");
    host_set(host, WITHOUT_BLADES, NULL);
    set_sun(host, -1, 0.6f);
    const HostPicture afternoon = draw_from_above(host);
    assert_in_range((int)(100 * shadow_length(afternoon)), 10, 100);
    assert_sward(host, sward_begin_frame(host->sward, 1));
    assert_true(host_differing(afternoon, draw_from_above(host), 0.1f) > SIDE);

    set_sun(host, -1, 0.15f);
    assert_true(shadow_length(draw_from_above(host)) > 3 * shadow_length(afternoon));
    set_sun(host, 1, 0.15f);
    assert_true(shadow_length(draw_from_above(host)) < 0.02);
    set_sun(host, -1, 0.15f);
    host_set(host, "light.grass_shadow=0", NULL);
    assert_near(shadow_length(draw_from_above(host)), 0, 0);
    host_close(host);
}

static double shade_at_height(const char *call) {
    Host *host = open_beside_a_path(call);
    host_set(host, WITHOUT_BLADES, NULL);
    set_sun(host, -1, 0.3f);
    const double length = shadow_length(draw_from_above(host));
    host_close(host);
    return length;
}

static void shadows_reach_ankles_but_not_hips(void **unused) {
    (void)unused;
    assert_true(shade_at_height("vec3(sward_grass_shadow(place, 0.1))") > 0.2);
    assert_near(shade_at_height("vec3(sward_grass_shadow(place, 0.9))"), 0, 0.01);
}

// The share of the field's light that its own shadows take, seen from above under a low sun.
static double self_shadow(Host *host) {
    set_sun(host, -1, 0.2f);
    host_set(host, "light.grass_shadow=0", NULL);
    const float lit = luminance(host_mean(draw_from_above(host)));
    host_set(host, "light.grass_shadow=1", NULL);
    return 1 - luminance(host_mean(draw_from_above(host))) / lit;
}

static void tall_clumps_shade_low_ones(void **unused) {
    (void)unused;
    Host *host = host_open_with(host_desc());
    host_resize(host, SIDE, SIDE, 1);
    host_add(host, (SwardGroundDesc){.size = {16, 16}});
    host_set(host, "clump.height=0", NULL);
    assert_near(self_shadow(host), 0, 0.02);
    host_set(host, "clump.height=1", NULL);
    assert_true(self_shadow(host) > 0.04);
    host_close(host);
}

static void grass_thins_and_shortens_into_a_path(void **unused) {
    (void)unused;
    Host *host = open_beside_a_path(HOST_COVER);
    host_set(host, "lod.enabled=false", NULL);
    draw_from_above(host);
    const HostBlades blades = host_blades(host);
    // In the last 20 cm, and in a strip as wide that is well inside.
    double counts[2] = {0}, heights[2] = {0};
    for (const SwardBlade *blade = blades.list; blade < blades.list + blades.count; blade++) {
        assert_true(blade->root[0] < 0.04);
        const int inside = blade->root[0] < -1;
        if (blade->root[0] < (inside ? -2.2 : -0.2) || (inside && blade->root[0] > -2)) continue;
        counts[inside]++;
        heights[inside] += blade->height;
    }
    assert_in_range((int)(100 * counts[0] / counts[1]), 10, 60);
    assert_true(heights[0] / counts[0] < 0.85 * heights[1] / counts[1]);
    host_close(host);
}

static void the_floor_is_never_black(void **unused) {
    (void)unused;
    Host *host = host_open_with(host_desc());
    host_resize(host, SIDE, SIDE, 1);
    host_add(host, (SwardGroundDesc){.size = {16, 16}});
    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    const HostPicture picture =
        host_draw(host, host_camera((vec3s){{0, 1.3f, 0.05f}}, GLMS_VEC3_ZERO), SWARD_LINEAR);
    int black = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        black += luminance(glms_vec3(picture.color[i])) < 0.006f; // 20 of 255 on screen
    assert_in_range(black, 0, SIDE * SIDE / 25);
    host_close(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shadows_fall_on_a_path_and_lengthen_at_sunset),
        cmocka_unit_test(shadows_reach_ankles_but_not_hips),
        cmocka_unit_test(tall_clumps_shade_low_ones),
        cmocka_unit_test(grass_thins_and_shortens_into_a_path),
        cmocka_unit_test(the_floor_is_never_black)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
