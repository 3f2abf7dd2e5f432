// The four outputs of sward_draw(), and the light that they are given.
#include "support/host.h"

#include <string.h>

enum { PIXELS = HOST_WIDTH * HOST_HEIGHT };
static const vec3s EYE = {{0, 1.6f, 6}}, TARGET = {{0, 0, 0}};

// Blades with flowers among them, and tufts with seed heads.
static int open_hosts(void **state) {
    static Host *hosts[2];
    hosts[0] = host_open("plant1.share=0.1", "plant1.head=flower", "plant1.head_size=0.1", NULL);
    hosts[1] = host_open("grass.shape=tuft", "grass.density=120", "plant1.share=0.2",
                         "plant1.head=seed", NULL);
    for (int i = 0; i < 2; i++)
        host_add(hosts[i], host_hills(hosts[i], 40, 21, 0.3f));
    *state = hosts;
    return 0;
}

#define EACH_HOST(host) \
    for (Host **each = *state, *host; each < (Host **)*state + 2 && (host = *each); each++)

static int close_hosts(void **state) {
    EACH_HOST(host) {
        host_close(host);
    }
    return 0;
}

static HostPicture draw(Host *host, SwardOutput output) {
    const HostPicture picture = host_draw(host, host_camera(EYE, TARGET), output);
    assert_true(host_covered(picture) > 0.2);
    return picture;
}

static void display_is_linear_through_the_tone_curve(void **state) {
    EACH_HOST(host) {
        SwardLight light = sward_default_light();
        light.exposure = 1.7f;
        assert_sward(host, sward_set_light(host->sward, &light));
        const HostPicture shown = draw(host, SWARD_DISPLAY), linear = draw(host, SWARD_LINEAR);
        host_save(shown, host == *(Host **)*state ? "output-blades" : "output-tufts");
        for (int i = 0; i < 3 * PIXELS; i++) {
            float *value = &linear.color[i / 3].raw[i % 3];
            *value *= light.exposure;
            *value = sqrtf(*value / powf(1 + powf(*value, 4), 0.25f));
        }
        // The curve is applied at a blade's corners, and before a tuft's pattern.
        assert_in_range(host_differing(shown, linear, 0.06f), 0, PIXELS / 20);
        assert_near(host_mean(shown).y, host_mean(linear).y, 0.04 * host_mean(linear).y);
    }
}

static void every_output_has_the_same_depth(void **state) {
    EACH_HOST(host) {
        const HostPicture depth = draw(host, SWARD_DEPTH);
        assert_near(glms_vec3_norm(host_mean(depth)), 0, 0);
        for (SwardOutput output = 0; output < SWARD_DEPTH; output++) {
            const HostPicture alone = draw(host, output);
            assert_memory_equal(alone.depth, depth.depth, PIXELS * sizeof(float));
            // So it can be drawn over a pass of its own depth.
            draw(host, SWARD_DEPTH);
            assert_sward(host, sward_draw(host->sward, output));
            assert_int_equal(host_differing(host_read(host), alone, 0), 0);
        }
    }
}

static void the_g_buffer_is_unlit(void **state) {
    EACH_HOST(host) {
        host_set(host, "clump.color=0", NULL); // which brightens a clump's sunny side
        const HostPicture surface = draw(host, SWARD_GBUFFER);
        host_save(surface, "output-albedo");
        host_save((HostPicture){HOST_WIDTH, HOST_HEIGHT, .color = surface.normal}, "output-normal");
        const vec3s albedo = glms_vec3_divs(host_mean(surface), (float)host_covered(surface));
        assert_true(albedo.y > 0.04f && albedo.y < 0.4f && albedo.z < albedo.y);
        double upwards = 0;
        for (int i = 0; i < PIXELS; i++) {
            if (surface.depth[i] == 1) continue;
            const vec3s normal =
                glms_vec3_subs(glms_vec3_scale(glms_vec3(surface.normal[i]), 2), 1);
            assert_near(glms_vec3_norm(normal), 1, 1e-3);
            assert_near(surface.color[i].w, 0.5, 0.5001);
            upwards += normal.y;
        }
        assert_true(upwards > 0.2 * PIXELS * host_covered(surface));

        SwardLight dark = sward_default_light();
        dark.sun[1] = dark.sky[1] = 0;
        dark.to_sun[0] = 1;
        dark.fog_density = 1;
        assert_sward(host, sward_set_light(host->sward, &dark));
        assert_int_equal(host_differing(draw(host, SWARD_GBUFFER), surface, 1e-3f), 0);
    }
}

static float fastest(HostPicture picture) {
    float most = 0;
    for (int i = 0; i < PIXELS; i++) {
        const float speed = hypotf(picture.motion[i].x, picture.motion[i].y);
        assert_true(isfinite(speed));
        most = fmaxf(most, speed);
    }
    return most;
}

static SwardCamera jittered(vec3s eye, float x, float y) {
    SwardCamera camera =
        host_camera_of(host_look(eye, TARGET),
                       glms_mat4_mul(glms_translate_make((vec3s){{x, y, 0}}), host_lens()));
    camera.jitter[0] = x;
    camera.jitter[1] = y;
    return camera;
}

static void begin_two_frames(Host *host, double first, double second) {
    assert_sward(host, sward_begin_frame(host->sward, first));
    assert_sward(host, sward_begin_frame(host->sward, second));
}

static void motion_follows_the_camera_and_leaves_out_jitter(void **state) {
    EACH_HOST(host) {
        begin_two_frames(host, 2, 2);
        SwardCamera previous = jittered(EYE, -0.004f, 0.007f);
        SwardView view = {.camera = jittered(EYE, 0.003f, -0.005f), .previous = &previous};
        assert_near(fastest(host_draw_view(host, view, SWARD_GBUFFER)), 0, 1e-5);

        // The last frame had another origin, too.
        const vec3s was = {{0.3f, 1.7f, 6.2f}}, shift = {{100, 0, -40}};
        previous = host_camera(glms_vec3_sub(was, shift), glms_vec3_sub(TARGET, shift));
        previous.origin[0] = shift.x;
        previous.origin[2] = shift.z;
        view.camera = host_camera(EYE, TARGET);
        const HostPicture moved = host_draw_view(host, view, SWARD_GBUFFER);
        const mat4s then_from_now =
            glms_mat4_mul(glms_mat4_mul(host_lens(), host_look(was, TARGET)),
                          glms_mat4_inv(glms_mat4_mul(host_lens(), host_look(EYE, TARGET))));
        assert_true(fastest(moved) > 0.01f);
        for (int i = 0; i < PIXELS; i++) {
            const int column = i % HOST_WIDTH, row = i / HOST_WIDTH;
            const vec4s now = {{(2.0f * column + 1) / HOST_WIDTH - 1,
                                (2.0f * row + 1) / HOST_HEIGHT - 1, 2 * moved.depth[i] - 1, 1}};
            const vec4s then = glms_mat4_mulv(then_from_now, now);
            if (moved.depth[i] == 1) continue;
            assert_near(moved.motion[i].x, (now.x - then.x / then.w) / 2, 2e-4);
            assert_near(moved.motion[i].y, (now.y - then.y / then.w) / 2, 2e-4);
        }
    }
}

// How far the last frame's depths are from this one's, when read back along the motion.
static double reprojection_error(HostPicture now, HostPicture then, float share) {
    int wrong = 0, count = 0;
    for (int i = 0; i < now.width * now.height; i++) {
        const int x = i % now.width - (int)lroundf(share * now.motion[i].x * (float)now.width),
                  y = i / now.width - (int)lroundf(share * now.motion[i].y * (float)now.height);
        if (now.depth[i] == 1 || x < 0 || y < 0 || x >= now.width || y >= now.height) continue;
        wrong += fabsf((1 - then.depth[y * now.width + x]) / (1 - now.depth[i]) - 1) > 0.04f;
        count++;
    }
    return (double)wrong / count;
}

static void motion_follows_the_wind_and_bodies(void **state) {
    EACH_HOST(host) {
        const SwardCamera close = host_camera((vec3s){{0, 1.3f, 1.5f}}, TARGET);
        host_set(host, "wind.strength=2", NULL);
        sward_settle_wind(host->sward, true);
        assert_sward(host, sward_begin_frame(host->sward, 4));
        const HostPicture then = host_draw(host, close, SWARD_GBUFFER);
        assert_sward(host, sward_begin_frame(host->sward, 4.25));
        const HostPicture now = host_draw(host, close, SWARD_GBUFFER);
        assert_true(reprojection_error(now, then, 1) < 0.8 * reprojection_error(now, then, 0));

        host_set(host, "wind.strength=0", "plant1.share=0", NULL);
        sward_settle_wind(host->sward, true);
        SwardBody body = {.position = {0, -0.5, 0}, .reach = 1.5f};
        for (int moving = 0; moving < 2; moving++) {
            body.velocity[0] = (float)moving;
            assert_sward(host, sward_set_bodies(host->sward, &body, 1));
            begin_two_frames(host, 5, 5.1);
            const float speed = fastest(host_draw(host, close, SWARD_GBUFFER));
            assert_true(moving ? speed > 0.005f : speed < 1e-5f);
        }
        assert_sward(host, sward_set_bodies(host->sward, NULL, 0));
        host_set(host, "plant1.share=0.1", NULL);
    }
}

static vec3s mean_under(Host *host, SwardLight light) {
    assert_sward(host, sward_set_light(host->sward, &light));
    const HostPicture picture = draw(host, SWARD_LINEAR);
    return glms_vec3_divs(host_mean(picture), (float)host_covered(picture));
}

static void light_is_linear_and_fog_is_exponential(void **state) {
    EACH_HOST(host) {
        // These tints take the sun's brightness, and not its colour.
        host_set(host, "light.opposite_tint=#000000", "light.shadow_tint=#000000", NULL);
        SwardLight light = {.to_sun = {3, 4, 1}, .exposure = 1};
        assert_near(glms_vec3_norm(mean_under(host, light)), 0, 1e-4);
        light.sun[0] = light.sun[1] = 1;
        const vec3s sun = mean_under(host, light);
        assert_true(sun.y > 0.02f && sun.z < 1e-4f);
        light.sun[0] = light.sun[1] = 5000;
        light.exposure = 1e-3f; // which is not for this output
        assert_near(mean_under(host, light).y / 5000, sun.y, 0.02 * sun.y);

        light = (SwardLight){{0, 1, 0}, .fog_color = {0, 0, 2}, .fog_density = 0.1f, .exposure = 1};
        mean_under(host, light);
        const HostPicture fog = draw(host, SWARD_LINEAR);
        double error = 0;
        const mat4s view_from_clip = glms_mat4_inv(host_lens());
        for (int i = 0; i < PIXELS; i++) {
            const int column = i % HOST_WIDTH, row = i / HOST_WIDTH;
            const vec4s at = glms_mat4_mulv(
                view_from_clip, (vec4s){{2.0f * column / HOST_WIDTH - 1,
                                         2.0f * row / HOST_HEIGHT - 1, 2 * fog.depth[i] - 1, 1}});
            const float wanted = 1 - expf(-0.1f * glms_vec3_norm(glms_vec3(at)) / at.w);
            if (fog.depth[i] < 1) error += fabsf(fog.color[i].z / 2 - wanted);
        }
        assert_near(error / (PIXELS * host_covered(fog)), 0, 0.02);
    }
}

static void multisampling_smooths_the_edges(void **state) {
    EACH_HOST(host) {
        const SwardLight white = {
            {0, 1, 0}, .fog_color = {1, 1, 1}, .fog_density = 9, .exposure = 1};
        const float covered = mean_under(host, white).y * host_covered(draw(host, SWARD_DEPTH));
        host_resize(host, HOST_WIDTH, HOST_HEIGHT, 4);
        const HostPicture smooth = draw(host, SWARD_LINEAR);
        host_resize(host, HOST_WIDTH, HOST_HEIGHT, 1);
        int partly = 0;
        for (int i = 0; i < PIXELS; i++)
            partly += smooth.color[i].y > 0.2f && smooth.color[i].y < 0.8f;
        assert_true(partly > PIXELS / 100);
        assert_near(host_mean(smooth).y, covered, 0.1 * covered);
    }
}

static void the_hosts_viewport_scissor_and_offset_apply(void **state) {
    Host *host = *(Host **)*state;
    const HostPicture plain = draw(host, SWARD_DEPTH);
    host_clear(host);
    glViewport(0, 0, HOST_WIDTH / 2, HOST_HEIGHT);
    glScissor(0, 20, HOST_WIDTH, HOST_HEIGHT);
    glEnable(GL_SCISSOR_TEST);
    glDepthRange(0, 0.5);
    assert_sward(host, sward_draw(host->sward, SWARD_DISPLAY));
    glDepthRange(0, 1);
    glDisable(GL_SCISSOR_TEST);
    const HostPicture part = host_read(host);
    assert_true(host_covered(part) > 0.05);
    for (int i = 0; i < PIXELS; i++)
        assert_true(part.depth[i] == 1 || (part.depth[i] <= 0.5f && i / HOST_WIDTH >= 20 &&
                                           i % HOST_WIDTH < HOST_WIDTH / 2));

    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0, 100);
    const HostPicture offset = draw(host, SWARD_DEPTH);
    glDisable(GL_POLYGON_OFFSET_FILL);
    for (int i = 0; i < PIXELS; i++)
        assert_true(plain.depth[i] == 1 || offset.depth[i] > plain.depth[i]);
}

static void a_tuft_takes_the_hosts_card(void **state) {
    Host *host = ((Host **)*state)[1];
    assert_sward(host, sward_set_light(host->sward, (SwardLight[]){sward_default_light()}));
    const HostPicture built_in = draw(host, SWARD_GBUFFER);
    uint8_t red[5 * 3][4];
    for (int i = 0; i < 5 * 3; i++)
        memcpy(red[i], (uint8_t[]){255, 60, 60, i % 5 == 2 ? 0 : 255}, 4);
    assert_sward(host, sward_set_tuft(host->sward, &(SwardTuft){.color = {red[0], 5, 3}}));
    const vec3s mean = host_mean(draw(host, SWARD_GBUFFER));
    assert_true(mean.x > 2 * mean.y);

    HostPicture tilted[2];
    for (int up = 0; up < 2; up++) {
        const uint8_t normal[] = {128, up ? 218 : 38, 218, 255};
        assert_sward(host, sward_set_tuft(host->sward, &(SwardTuft){.normal = {normal, 1, 1}}));
        tilted[up] = host_draw(host, host_camera((vec3s){{0, 1, 1}}, TARGET), SWARD_GBUFFER);
    }
    assert_int_equal(host_differing(tilted[0], tilted[1], 0), 0);
    tilted[0].color = tilted[0].normal;
    tilted[1].color = tilted[1].normal;
    assert_true(host_mean(tilted[1]).y > host_mean(tilted[0]).y + 0.005f);
    assert_sward(host, sward_set_tuft(host->sward, &(SwardTuft){0}));
    assert_int_equal(host_differing(draw(host, SWARD_GBUFFER), built_in, 0), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(display_is_linear_through_the_tone_curve),
        cmocka_unit_test(every_output_has_the_same_depth),
        cmocka_unit_test(the_g_buffer_is_unlit),
        cmocka_unit_test(motion_follows_the_camera_and_leaves_out_jitter),
        cmocka_unit_test(motion_follows_the_wind_and_bodies),
        cmocka_unit_test(light_is_linear_and_fog_is_exponential),
        cmocka_unit_test(multisampling_smooths_the_edges),
        cmocka_unit_test(the_hosts_viewport_scissor_and_offset_apply),
        cmocka_unit_test(a_tuft_takes_the_hosts_card),
    };
    return cmocka_run_group_tests(tests, open_hosts, close_hosts);
}
