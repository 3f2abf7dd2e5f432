// Thinning must keep the field's average: of light in a linear target, and of what the screen shows
// where samples are tone-mapped before they are averaged.
#include "support/host.h"

#include "base/colour.h"

enum { WIDTH = 384, HEIGHT = 216 };

// The mean of a power of the luminance.
static double mean_of(HostPicture picture, float power) {
    double sum = 0;
    for (int i = 0; i < picture.width * picture.height; i++)
        sum += powf(luminance(glms_vec3(picture.color[i])), power);
    return sum / (picture.width * picture.height);
}

static void check_view(const char *density, float altitude, float ahead) {
    Host *host = host_open_with(host_desc());
    host_set(host, density, "grass.distance=60", NULL);
    host_resize(host, WIDTH, HEIGHT, 1);
    host_add(host, host_hills(host, 128, 65, 0));
    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    SwardView view = {.camera = host_camera((vec3s){{0, altitude, 0}}, (vec3s){{0, 0, -ahead}})};
    const HostPicture linear = host_draw_view(host, view, SWARD_LINEAR);
    const uint32_t thinned = sward_stats(host->sward, true).blades_drawn;
    view.averages_tone_mapped = true;
    const HostPicture shown = host_draw_view(host, view, SWARD_LINEAR);

    host_set(host, "lod.enabled=false", NULL);
    const HostPicture whole = host_draw_view(host, view, SWARD_LINEAR);
    assert_true(sward_stats(host->sward, true).blades_drawn > 5 * thinned);
    assert_near(mean_of(linear, 1) / mean_of(whole, 1), 1, 0.025);
    assert_near(mean_of(shown, 0.5f) / mean_of(whole, 0.5f), 1, 0.02);
    assert_true(mean_of(linear, 1) > 1.005 * mean_of(shown, 1));
    host_close(host);
}

static void thinned_grass_keeps_its_light(void **unused) {
    (void)unused;
    check_view("grass.density=300", 4, 6);
    check_view("grass.density=300", 10, 8);
    check_view("grass.density=120", 8, 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(thinned_grass_keeps_its_light)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
