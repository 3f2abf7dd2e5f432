// Hosts and drivers that are unusual, and would otherwise get a blank or a jumble with no message.
#include "support/gl_watch.h"
#include "support/host.h"

#include <string.h>

static const vec3s EYE = {{0, 3, 6}};

static struct { bool full, failed; } driver;

GL_HOOK(void, BufferData, (GLenum target, GLsizeiptr size, const void *data, GLenum usage)) {
    if (driver.full)
        driver.failed = true;
    else
        real_BufferData(target, size, data, usage);
}

GL_HOOK(GLenum, GetError, (void)) {
    const bool failed = driver.failed;
    driver.failed = false;
    return failed ? GL_OUT_OF_MEMORY : real_GetError();
}

static Host *open_field(void) {
    Host *host = host_open(NULL);
    host_add(host, host_hills(host, 40, 9, 0.5f));
    return host;
}

static SwardCamera camera(void) {
    return host_camera(EYE, glms_vec3_zero());
}

static void assert_fails_with(Host *host, bool succeeded, const char *cause) {
    assert_false(succeeded);
    assert_non_null(strstr(sward_error(host->sward)->message, cause));
}

static void a_full_gpu_is_reported_and_then_recovered_from(void **unused) {
    (void)unused;
    context_open();
    GL_INSTALL(BufferData);
    GL_INSTALL(GetError);
    Host *host = open_field();
    host_clear(host);
    assert_sward(host, sward_set_view(host->sward, &(SwardView){.camera = camera()}));

    // The commands that use the missing buffers are errors too.
    glDisable(GL_DEBUG_OUTPUT);
    driver.full = true;
    assert_fails_with(host, sward_draw(host->sward, SWARD_DISPLAY), "no room");
    driver.full = false;
    glEnable(GL_DEBUG_OUTPUT);
    const HostPicture after = host_draw(host, camera(), SWARD_DISPLAY);

    Host *fresh = open_field();
    assert_true(host_covered(after) > 0.05);
    assert_int_equal(host_differing(after, host_draw(fresh, camera(), SWARD_DISPLAY), 0), 0);
    host_close(fresh);
    host_close(host);
}

static void depth_may_be_reversed_by_its_range(void **unused) {
    (void)unused;
    Host *host = open_field();
    const HostPicture usual = host_draw(host, camera(), SWARD_DISPLAY);
    host->reversed_z = true;
    glDepthRange(1, 0);
    const HostPicture reversed = host_draw(host, camera(), SWARD_DISPLAY);
    glDepthRange(0, 1);
    assert_true(host_differing(usual, reversed, 1e-3f) < 20);
    host_close(host);
}

static void an_orthographic_view_may_be_left_handed(void **unused) {
    (void)unused;
    Host *host = open_field();
    SwardCamera map =
        host_camera_of(host_look(EYE, glms_vec3_zero()), glms_ortho(-4, 4, -2, 2, 0.1f, 30));
    const HostPicture right_handed = host_draw(host, map, SWARD_DISPLAY);
    for (int i = 0; i < 4; i++) {
        map.view[4 * i + 2] *= -1;
        map.projection[8 + i] *= -1;
    }
    assert_true(host_covered(right_handed) > 0.05);
    assert_int_equal(host_differing(right_handed, host_draw(host, map, SWARD_DISPLAY), 1e-4f), 0);
    host_close(host);
}

static void a_hooks_macros_and_storage_stay_its_own(void **unused) {
    (void)unused;
    Host *host = open_field();
    const HostPicture plain = host_draw(host, camera(), SWARD_DISPLAY);
    assert_sward(host, sward_set_hooks(
                           host->sward,
                           &(SwardHooks){
                               .shadow = "#define level 1.0\n"
                                         "vec2 sward_shadow(vec3 place) { return vec2(level); }"}));
    assert_int_equal(host_differing(plain, host_draw(host, camera(), SWARD_DISPLAY), 0), 0);

    assert_sward(
        host,
        sward_set_hooks(
            host->sward,
            &(SwardHooks){.shadow = "layout(std430, binding = 1) buffer Lamps { vec2 lamp; };\n"
                                    "vec2 sward_shadow(vec3 place) { return lamp; }"}));
    assert_fails_with(host, sward_prepare(host->sward, SWARD_DISPLAY), "Lamps has binding 1");
    host_close(host);
}

static void what_cannot_be_meant_is_refused(void **unused) {
    (void)unused;
    Host *host = open_field();
    Sward *sward = host->sward;
    const SwardCamera player = camera();
    host_clear(host);
    assert_fails_with(host,
                      sward_set_view(sward, &(SwardView){.camera = player, .detail = &player}),
                      "view.detail.height");
    assert_sward(host, sward_set_view(sward, &(SwardView){.camera = player}));

    glBindRenderbuffer(GL_RENDERBUFFER, host->canvas.buffers[2]);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, HOST_WIDTH, HOST_HEIGHT);
    assert_fails_with(host, sward_draw(sward, SWARD_GBUFFER), "floating-point");

    host_set(host, "grass.min_altitude=2", "grass.max_altitude=1", NULL);
    assert_fails_with(host, sward_draw(sward, SWARD_DISPLAY), "grass.min_altitude");
    host_close(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_full_gpu_is_reported_and_then_recovered_from),
        cmocka_unit_test(depth_may_be_reversed_by_its_range),
        cmocka_unit_test(an_orthographic_view_may_be_left_handed),
        cmocka_unit_test(a_hooks_macros_and_storage_stay_its_own),
        cmocka_unit_test(what_cannot_be_meant_is_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
