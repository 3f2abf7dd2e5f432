// Writes each text that the demo and the library hand to the driver into the working folder, for
// .ci/checks/shaders. Between them the scenes have every feature off and on.
#include "support/fixture.h"

#include "demo/window/overlay.h"
#include "io/files/text.h"
#include "support/gl_watch.h"
#include "support/scratch.h"

#include "demo/platform/opengl.h"

#include <inttypes.h>
#include <stdio.h>

// Named by its hash, so that a text that comes again makes no second file.
static void write_shader(const char *text, const char *extension) {
    uint64_t hash = 0;
    for (const char *at = text; *at; at++)
        hash = (hash ^ (unsigned char)*at) * 0x100000001b3u;
    char path[32];
    snprintf(path, sizeof path, "%016" PRIx64 ".%s", hash, extension);
    write_text(path, text);
}

GL_HOOK(void, ShaderSource,
        (GLuint shader, GLsizei count, const GLchar *const *texts, const GLint *lengths)) {
    assert_true(count == 1 && !lengths);
    GLint stage = 0;
    glGetShaderiv(shader, GL_SHADER_TYPE, &stage);
    write_shader(texts[0], stage == GL_VERTEX_SHADER     ? "vert"
                           : stage == GL_FRAGMENT_SHADER ? "frag"
                                                         : "comp");
    // Nothing is drawn, so the driver is spared the real one.
    const char *empty = stage == GL_COMPUTE_SHADER
                            ? "#version 430\nlayout(local_size_x = 1) in; void main() {}"
                            : "#version 430\nvoid main() {}";
    real_ShaderSource(shader, 1, &empty, NULL);
}

// Preparing runs the survey, whose uniform an empty shader lacks.
GL_HOOK(void, Uniform1f, (GLint location, GLfloat value)) {
    (void)location;
    real_Uniform1f(-1, value);
}

static void write_every_output(Sward *sward) {
    for (SwardOutput output = SWARD_DISPLAY; output <= SWARD_DEPTH; output++)
        if (!sward_prepare(sward, output)) fail_msg("%s", sward_error(sward)->message);
}

// As a host's terrain would use it.
static void write_host_shaders(Sward *sward) {
    static const char *const STAGES[][2] = {
        {"frag", ""}, {"frag", "#define SWARD_FAR"}, {"vert", "#define SWARD_PER_VERTEX"}};
    for (SwardGlsl part = SWARD_GLSL_LIGHT; part <= SWARD_GLSL_FIELD_EXACT; part++)
        for (size_t i = 0; i < COUNT_OF(STAGES); i++) {
            const char *glsl = sward_glsl(sward, part);
            assert_non_null(glsl);
            Text text = {0};
            text_add(&text, "#version 430 core\n%s\n%svoid main() {}\n", STAGES[i][1], glsl);
            write_shader(text.data, STAGES[i][0]);
            free(text.data);
        }
}

static void write_both_shapes(Sward *sward) {
    for (int tufts = 0; tufts < 2; tufts++) {
        assert_true(sward_set(sward, "grass.shape", tufts ? "tuft" : "blade"));
        write_every_output(sward);
        write_host_shaders(sward);
    }
}

static void the_library_with_nothing_on(void **state) {
    (void)state;
    Sward *sward = sward_create(&(SwardDesc){.load_gl = opengl_loader()}, NULL);
    assert_non_null(sward_add_ground(sward, &(SwardGroundDesc){.size = {8, 8}}));
    write_both_shapes(sward);
    sward_destroy(sward);
}

static void the_demo_with_nothing_on(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, "terrain.height=0", NULL);
    fixture_set(fixture, "terrain.height=1", NULL);
    fixture_set(fixture, "terrain.height=0", "prop1.kind=box", "lightmap.blend=0",
                "grass.height=0.05", "light.grass_shadow=0", NULL);
    fixture_close(fixture);
    Error error = {0};
    Overlay *overlay = overlay_create(&error);
    assert_succeeds(overlay, error);
    overlay_destroy(overlay);
}

static void everything_on(void **state) {
    (void)state;
    static const SwardHooks HOOKS = {
        .shadow = "vec2 sward_shadow(vec3 place) { return vec2(1.0); }",
        .paint = "vec4 sward_paint(vec3 place, vec2 blur) { return vec4(0.0); }",
        .root = "float sward_root(vec3 place) { return place.y; }",
        .output = "out vec4 mine; void sward_output(SwardPixel pixel) { mine = pixel.albedo; }"};
    picture_save_waves("map.png");
    Fixture *fixture = fixture_open(
        NULL, "terrain.size=2000", "pitch.enabled=true", "grass.density_map=map.png",
        "grass.height_map=map.png", "grass.color_map=map.png", "grass.max_slope=60",
        "terrain.color_map=map.png", "terrain.soil_texture=map.png", "terrain.rock_texture=map.png",
        "plant1.share=0.1", "prop1.kind=box", "actor1.kind=figure", "weather.kind=rain",
        "render.shadows=true", "render.post=true", "debug.freeze_cull=true", NULL);
    fixture_set(fixture, "debug.view=wind", NULL);
    Sward *sward = renderer_grass(fixture->renderer);
    assert_true(sward_set_hooks(sward, &HOOKS));
    write_both_shapes(sward);
    fixture_close(fixture);
}

int main(void) {
    GL_INSTALL(ShaderSource);
    GL_INSTALL(Uniform1f);
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_library_with_nothing_on),
                                       cmocka_unit_test(the_demo_with_nothing_on),
                                       cmocka_unit_test(everything_on)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
