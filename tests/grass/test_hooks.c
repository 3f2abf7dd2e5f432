// The host's GLSL in the library's shaders, and the library's in the host's.
#include "support/host.h"
#include "support/scratch.h"

#include <string.h>

enum { PIXELS = HOST_WIDTH * HOST_HEIGHT };
// Hooks are given places from here, and not from the world's origin.
static const double ORIGIN[3] = {3000, 200, -700};

static Host *open_level(void) {
    Host *host = host_open("grass.distance=14", NULL);
    host_add(host,
             (SwardGroundDesc){.center = {ORIGIN[0], ORIGIN[1], ORIGIN[2]}, .size = {400, 400}});
    return host;
}

static SwardCamera camera_from(vec3s eye) {
    SwardCamera camera = host_camera(eye, glms_vec3_zero());
    memcpy(camera.origin, ORIGIN, sizeof camera.origin);
    return camera;
}

static HostPicture draw(Host *host, SwardOutput output) {
    return host_draw(host, camera_from((vec3s){{0, 2, 5}}), output);
}

// Of the left or right third of the picture.
static vec3s mean_of_side(HostPicture picture, bool right) {
    vec3s sum = {0};
    for (int i = 0; i < PIXELS; i++)
        if (i % HOST_WIDTH / (HOST_WIDTH / 3) == (right ? 2 : 0))
            sum = glms_vec3_muladds(glms_vec3(picture.color[i]), 3.0f / PIXELS, sum);
    return sum;
}

static void set_hooks(Host *host, SwardHooks hooks) {
    assert_sward(host, sward_set_hooks(host->sward, &hooks));
}

static void set_darkness(void *user, unsigned program) {
    (void)user;
    glUniform1f(glGetUniformLocation(program, "darkness"), 1);
}

static void shadow_and_paint_reach_blades_and_ground(void **state) {
    (void)state;
    Host *host = open_level();
    SwardLight light = sward_default_light();
    light.fog_density = 0;
    assert_sward(host, sward_set_light(host->sward, &light));
    host_set(host, "light.shadow_tint=#000000", NULL);
    const HostPicture plain = draw(host, SWARD_LINEAR);
    set_hooks(host,
              (SwardHooks){.common = "uniform float darkness = 0.5;\n"
                                     "bool is_left(vec3 place) { return place.x < 0.0; }",
                           .shadow = "vec2 sward_shadow(vec3 place) {\n"
                                     "    return vec2(is_left(place) ? 1.0 - darkness : 1.0);\n"
                                     "}",
                           .paint = "vec4 sward_paint(vec3 place, vec2 blur) {\n"
                                    "    return vec4(0.8, 0.0, 0.0, !is_left(place));\n"
                                    "} // with no line break after it",
                           .set_uniforms = set_darkness});
    const HostPicture blades = draw(host, SWARD_LINEAR);
    assert_true(mean_of_side(blades, false).y < 0.05f * mean_of_side(plain, false).y);
    assert_true(mean_of_side(blades, true).x > 2 * mean_of_side(blades, true).y);

    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    glUseProgram(host->terrain);
    set_darkness(NULL, host->terrain);
    host_save(draw(host, SWARD_DISPLAY), "hooks-shadow-and-paint");
    const HostPicture ground = host_draw(host, camera_from((vec3s){{0, 40, 30}}), SWARD_LINEAR);
    assert_int_equal(host_blades(host).count, 0);
    assert_true(mean_of_side(ground, false).y < 0.005f);
    assert_true(mean_of_side(ground, true).x > 2 * mean_of_side(ground, true).y);

    assert_sward(host, sward_set_hooks(host->sward, NULL));
    host_use_terrain(host, SWARD_GLSL_LIGHT, "", "vec3(0.0)");
    assert_near(host_mean(draw(host, SWARD_LINEAR)).y, host_mean(plain).y,
                0.05 * host_mean(plain).y);
    host_close(host);
}

static void roots_follow_the_hosts_terrain(void **state) {
    (void)state;
    Host *host = open_level();
    set_hooks(host,
              (SwardHooks){.root = "float sward_root(vec3 p) { return p.y + 0.02 * p.x + 0.1; }"});
    host_draw_view(host, (SwardView){camera_from((vec3s){{0, 2, 5}}), .ground_error = 8},
                   SWARD_DEPTH);
    const HostBlades blades = host_blades(host);
    assert_true(blades.count > 500);
    for (const SwardBlade *blade = blades.list; blade < blades.list + blades.count; blade++)
        assert_near(blade->root[1] - ORIGIN[1], 0.02 * (blade->root[0] - ORIGIN[0]) + 0.1, 1e-3);
    host_close(host);
}

static void an_output_hook_gets_what_the_outputs_hold(void **state) {
    (void)state;
    for (int tufts = 0; tufts < 2; tufts++) {
        Host *host = open_level();
        host_set(host, tufts ? "grass.shape=tuft" : "grass.shape=blade", "plant1.share=0.1",
                 "plant1.head=flower", NULL);
        const HostPicture linear = draw(host, SWARD_LINEAR), surface = draw(host, SWARD_GBUFFER);
        set_hooks(host, (SwardHooks){.output = "layout(location = 0) out vec4 lit;\n"
                                               "layout(location = 1) out vec4 albedo;\n"
                                               "layout(location = 2) out vec4 place;\n"
                                               "void sward_output(SwardPixel pixel) {\n"
                                               "    lit = vec4(pixel.color, pixel.coverage);\n"
                                               "    albedo = pixel.albedo;\n"
                                               "    place = vec4(pixel.place, pixel.normal.y);\n"
                                               "}\n"});
        assert_int_equal(host_differing(draw(host, SWARD_LINEAR), linear, 0.01f), 0);
        assert_near(host_mean(draw(host, SWARD_DISPLAY)).y, host_mean(linear).y,
                    0.1 * host_mean(linear).y);
        HostPicture hooked = draw(host, SWARD_GBUFFER);
        assert_int_equal(host_differing(hooked, linear, 0.01f), 0);
        hooked.color = hooked.normal;
        assert_int_equal(host_differing(hooked, surface, 0.01f), 0);
        const mat4s clip = glms_mat4_mul(host_lens(), host_look((vec3s){{0, 2, 5}}, (vec3s){0}));
        for (int i = 0; i < PIXELS; i++) {
            if (hooked.depth[i] == 1) continue;
            const vec4s at = glms_mat4_mulv(clip, glms_vec4(glms_vec3(hooked.motion[i]), 1));
            assert_near((at.x / at.w + 1) / 2 * HOST_WIDTH, i % HOST_WIDTH + 0.5, 0.1);
            assert_near(hooked.motion[i].w, 2 * surface.normal[i].y - 1, 0.01);
        }
        assert_memory_equal(draw(host, SWARD_DEPTH).depth, linear.depth, PIXELS * sizeof(float));
        host_close(host);
    }
}

static const char CLASHING[] = "#define PI 3.0\n"
                               "const int UP = 2;\n"
                               "struct Light { int watts; };\n"
                               "uniform int frame;\n"
                               "int saturate(int x) { return x; }\n"
                               "float square(float x) { return 0.0; }\n"
                               "float noise_map, points, piece, wind;\n";

static void the_hosts_names_clash_with_none(void **state) {
    (void)state;
    Host *host = open_level();
    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    const HostPicture plain = draw(host, SWARD_LINEAR);
    host_use_terrain(host, SWARD_GLSL_FIELD, CLASHING, HOST_COVER);
    assert_int_equal(host_differing(draw(host, SWARD_LINEAR), plain, 0), 0);
    set_hooks(host, (SwardHooks){
                        .common = CLASHING,
                        .shadow = "vec2 sward_shadow(vec3 p) { return vec2(UP - 1 + frame); }",
                        .root = "float sward_root(vec3 p) { return p.y + square(p.x); }",
                        .output = "out vec4 pixel;\n"
                                  "void sward_output(SwardPixel p) { pixel = vec4(p.color, 1); }"});
    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    assert_in_range(host_differing(draw(host, SWARD_LINEAR), plain, 0.01f), 0, PIXELS / 200);
    host_close(host);
}

static void a_broken_hook_is_reported_by_its_line(void **state) {
    (void)state;
    Host *host = open_level();
    const HostPicture plain = draw(host, SWARD_LINEAR);
    // The driver tells its debug output of each fault too.
    glDebugMessageControl(GL_DEBUG_SOURCE_SHADER_COMPILER, GL_DONT_CARE, GL_DONT_CARE, 0, NULL,
                          false);
    const char *root = "float sward_root(vec3 p) { return p.y; }";
    const struct {
        SwardHooks hooks;
        const char *where;
    } cases[] = {
        {{.shadow = "vec2 sward_shadow(vec3 p) {\n\n    return missing;\n}"}, "hooks.shadow:3"},
        {{.common = "\nfloat a = missing;", .root = root}, "hooks.common:2"},
        {{.common = "\n\n\n", .output = "void sward_output(SwardPixel p) { p.missing; }"},
         "hooks.output:1"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        set_hooks(host, cases[i].hooks);
        assert_false(sward_prepare(host->sward, SWARD_LINEAR));
        assert_contains(sward_error(host->sward)->message, cases[i].where);
        assert_false(sward_draw(host->sward, SWARD_LINEAR));
        assert_contains(sward_error(host->sward)->message, "missing");
        assert_int_equal(sward_error(host->sward)->status, SWARD_BAD_INPUT);
        set_hooks(host, (SwardHooks){0});
        assert_int_equal(host_differing(draw(host, SWARD_LINEAR), plain, 0), 0);
    }
    host_close(host);
}

static void assert_exact_agrees(Host *host) {
    const HostPicture general = draw(host, SWARD_LINEAR);
    const GLuint kept = host->terrain;
    host->terrain = 0;
    host_use_terrain(host, SWARD_GLSL_FIELD_EXACT, "", HOST_COVER);
    assert_int_equal(host_differing(draw(host, SWARD_LINEAR), general, 0.002f), 0);
    glDeleteProgram(host->terrain);
    host->terrain = kept;
}

static void the_field_needs_no_recompiling(void **state) {
    (void)state;
    Host *host = open_level();
    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    const char *given = sward_glsl(host->sward, SWARD_GLSL_FIELD);
    const char *text = memcpy(host_take(host, strlen(given), 1), given, strlen(given));
    assert_exact_agrees(host);
    const HostPicture plain = draw(host, SWARD_LINEAR);

    host_set(host, "plant1.share=0.3", "plant1.head=flower", "grass.max_slope=40", NULL);
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++) {
        const SwardMask mask = host_mask(host, kind, 64, 64, 0);
        assert_sward(host, sward_set_mask(host->sward, host->pieces[0].ground, kind, &mask));
    }
    const double x = ORIGIN[0], z = ORIGIN[2];
    assert_sward(host, sward_press(host->sward,
                                   &(SwardPress){SWARD_TRACK, {x, z}, {x, z - 30}, 1, 1, 0}, 0));
    assert_exact_agrees(host);
    assert_true(host_differing(draw(host, SWARD_LINEAR), plain, 0.01f) > PIXELS / 4);
    assert_string_equal(sward_glsl(host->sward, SWARD_GLSL_FIELD), text);
    host_close(host);
}

static void the_cheaper_forms_of_the_field_agree_with_it(void **state) {
    (void)state;
    Host *host = host_open("grass.distance=14", "grass.height=0.2", "grass.density=200", NULL);
    host_add(host, host_hills(host, 100, 101, 0.5f));
    const SwardCamera camera = host_camera((vec3s){{0, 50, 30}}, glms_vec3_zero());
    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    const HostPicture full = host_draw(host, camera, SWARD_LINEAR);
    assert_true(sward_reach(host->sward).far_field < 49);
    assert_true(host_mean(full).y > host_mean(full).x);
    host_use_terrain(host, SWARD_GLSL_FIELD, "#define SWARD_FAR", HOST_COVER);
    // It has the thatch's average in place of its pattern.
    const HostPicture far = host_draw(host, camera, SWARD_LINEAR);
    assert_int_equal(host_differing(far, full, 0.04f), 0);
    assert_near(host_mean(far).y, host_mean(full).y, 0.01 * host_mean(full).y);
    host_use_terrain(host, SWARD_GLSL_FIELD_EXACT, "#define SWARD_PER_VERTEX", HOST_COVER);
    assert_near(host_mean(host_draw(host, camera, SWARD_LINEAR)).y, host_mean(full).y,
                0.05 * host_mean(full).y);
    host_close(host);
}

static vec3s ground_colour(Host *host, SwardGlsl part, const char *color) {
    host_use_terrain(host, part, "", color);
    return host_mean(host_draw(host, camera_from((vec3s){{0, 50, 0}}), SWARD_LINEAR));
}

static void the_hosts_surfaces_can_share_the_light(void **state) {
    (void)state;
    Host *host = open_level();
    host_set(host, "light.grass_shadow=0", NULL);
    SwardLight light = {{0, 1, 0}, {2, 2, 2}, {0.5f, 0.5f, 0.5f}, {0, 0, 3}, {0}, 0.01f, 1};
    assert_sward(host, sward_set_light(host->sward, &light));
    const SwardGlsl part = SWARD_GLSL_LIGHT;
    const vec3s fogged = ground_colour(host, part, "sward_fog(vec3(1.0, 0.0, 0.0), vec3(0.0))");
    assert_near(fogged.x, exp(-0.5), 0.01);
    assert_near(fogged.z, 3 * (1 - exp(-0.5)), 0.03);
    assert_near(ground_colour(host, part, "sward_diffuse(1.0, vec2(1.0))").y, 2.5, 0.3);
    const vec3s distant = ground_colour(host, part, "sward_distant(vec3(0, 1, 0), vec2(1.0))");
    const vec3s field = ground_colour(host, SWARD_GLSL_FIELD, "sward_field(place).color");
    assert_near(distant.y, field.y, 0.25 * field.y);
    const vec3s parts = ground_colour(host, SWARD_GLSL_FIELD,
                                      "vec3(sward_field(place).ground_normal.y, "
                                      "sward_field(place).light.x, sward_showing(place))");
    assert_near(parts.x, 1, 1e-3);
    assert_near(parts.y, 1, 1e-3);
    assert_true(parts.z > 0.3f);
    host_close(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shadow_and_paint_reach_blades_and_ground),
        cmocka_unit_test(roots_follow_the_hosts_terrain),
        cmocka_unit_test(an_output_hook_gets_what_the_outputs_hold),
        cmocka_unit_test(the_hosts_names_clash_with_none),
        cmocka_unit_test(the_field_needs_no_recompiling),
        cmocka_unit_test(the_cheaper_forms_of_the_field_agree_with_it),
        cmocka_unit_test(the_hosts_surfaces_can_share_the_light),
        cmocka_unit_test(a_broken_hook_is_reported_by_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
