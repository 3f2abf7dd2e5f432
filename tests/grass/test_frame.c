// What a host hears of a frame: its steps, its counts, its reach, and the shaders that it compiles.
#include "support/host.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

enum { MOST_PROGRAMS = 64, MOST_SHADER_BYTES = 1 << 14 };

typedef struct {
    Host *host;
    unsigned passes; // a bit for each that has ended
    unsigned programs[MOST_PROGRAMS];
    int program_count;
    const char *fragment; // stands in for grass/blade.frag
} Watcher;

static void note_pass(void *user, SwardPass pass) {
    ((Watcher *)user)->passes |= 1u << pass;
}

static void note_program(void *user, unsigned program) {
    Watcher *watcher = user;
    for (int i = 0; i < watcher->program_count; i++)
        if (watcher->programs[i] == program) return;
    assert_true(watcher->program_count < MOST_PROGRAMS);
    watcher->programs[watcher->program_count++] = program;
}

static const char *read_shader(void *user, const char *name) {
    Watcher *watcher = user;
    if (watcher->fragment && strcmp(name, "grass/blade.frag") == 0) return watcher->fragment;
    char path[1024];
    snprintf(path, sizeof path, "%s/shaders/%s", SWARD_SOURCE, name);
    FILE *file = fopen(path, "rb");
    if (!file) return NULL;
    char *text = host_take(watcher->host, MOST_SHADER_BYTES, 1);
    const size_t length = fread(text, 1, MOST_SHADER_BYTES, file);
    fclose(file);
    return length < MOST_SHADER_BYTES ? text : NULL;
}

static Host *open_watched(Watcher *watcher, bool with_files) {
    SwardDesc desc = host_desc();
    desc.user = watcher;
    desc.pass_done = note_pass;
    desc.read_shader = with_files ? read_shader : NULL;
    Host *host = watcher->host = host_open_with(desc);
    host_set(host, "grass.density=20", "grass.width=0.05", "grass.distance=20", NULL);
    assert_sward(host, sward_set_hooks(host->sward, &(SwardHooks){.set_uniforms = note_program,
                                                                  .user = watcher}));
    host_add(host, host_hills(host, 60, 31, 0.5f));
    return host;
}

static HostPicture draw(Host *host) {
    return host_draw(host, host_camera((vec3s){{0, 2, 5}}, glms_vec3_zero()), SWARD_DISPLAY);
}

static void a_profiler_hears_of_each_step(void **state) {
    (void)state;
    Watcher watcher = {0};
    Host *host = open_watched(&watcher, false);
    const unsigned all = (2u << SWARD_PASS_DRAW) - 1;
    draw(host);
    assert_int_equal(watcher.passes, all & ~(1u << SWARD_PASS_PRESS));
    assert_sward(host, sward_set_bodies(host->sward, NULL, 0));
    draw(host);
    assert_int_equal(watcher.passes, all);
    host_close(host);
}

static void a_feature_recompiles_only_the_programs_that_use_it(void **state) {
    (void)state;
    Watcher watcher = {0};
    Host *host = open_watched(&watcher, false);
    draw(host);
    const int all = watcher.program_count;
    host_set(host, "grass.height=0.6", "grass.color=#804020", "wind.strength=2", NULL);
    draw(host);
    assert_int_equal(watcher.program_count, all);
    const SwardMask lean = host_mask(host, SWARD_LEAN, 8, 8, 0);
    assert_sward(host, sward_set_mask(host->sward, host->pieces[0].ground, SWARD_LEAN, &lean));
    draw(host);
    assert_in_range(watcher.program_count - all, 1, 2);
    host_close(host);
}

static void preparing_leaves_nothing_to_compile(void **state) {
    (void)state;
    Watcher watcher = {0};
    Host *host = open_watched(&watcher, false);
    assert_int_equal(sward_noise_texture(host->sward), 0);
    assert_sward(host, sward_prepare(host->sward, SWARD_DISPLAY));
    assert_true(glIsTexture(sward_noise_texture(host->sward)));
    const GLuint later = glCreateProgram(); // Mesa's names count up
    draw(host);
    assert_true(watcher.program_count > 0);
    for (int i = 0; i < watcher.program_count; i++)
        assert_true(watcher.programs[i] < later);
    glDeleteProgram(later);
    host_close(host);
}

static void edited_shaders_are_taken_up_unless_they_are_broken(void **state) {
    (void)state;
    Watcher watcher = {0};
    Host *host = open_watched(&watcher, true);
    const HostPicture before = draw(host);
    watcher.fragment = "out vec4 pixel;\nvoid main() { pixel = vec4(0, 0, 1, 1); }\n";
    assert_int_equal(host_differing(draw(host), before, 0), 0);
    assert_sward(host, sward_prepare(host->sward, SWARD_DISPLAY));
    const HostPicture blue = draw(host);
    assert_true(host_mean(blue).z > host_mean(blue).y);

    glDebugMessageControl(GL_DEBUG_SOURCE_SHADER_COMPILER, GL_DONT_CARE, GL_DONT_CARE, 0, NULL,
                          false);
    const char *broken[][2] = {{"void main() {\n    missing;\n}\n", "blade.frag:2"},
                               {"#include \"absent.glsl\"\n", "absent.glsl"}};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        watcher.fragment = broken[i][0];
        assert_false(sward_prepare(host->sward, SWARD_DISPLAY));
        assert_contains(sward_error(host->sward)->message, broken[i][1]);
        assert_int_equal(host_differing(draw(host), blue, 0), 0);
    }
    host_close(host);
}

static void counts_and_reach_describe_what_was_drawn(void **state) {
    (void)state;
    Watcher watcher = {0};
    Host *host = open_watched(&watcher, false);
    draw(host);
    const SwardStats stats = sward_stats(host->sward, true);
    assert_in_range(stats.blades_drawn, 1001, stats.blades_tested);
    assert_in_range(stats.triangles, stats.blades_drawn, 4 * stats.blades_drawn);
    assert_int_equal(stats.blades_dropped, 0);
    assert_in_range(stats.ground_bytes, sizeof(float[31][31]), stats.gpu_bytes);
    const HostBlades blades = host_blades(host);
    double furthest = 0;
    for (const SwardBlade *blade = blades.list; blade < blades.list + blades.count; blade++)
        furthest = fmax(furthest, hypot(blade->root[0], blade->root[2] - 5));
    assert_near(furthest, sward_reach(host->sward).blades - 0.5, 0.5);

    host_set(host, "grass.max_blades=1000", NULL);
    for (int frame = 0; frame < 6; frame++) {
        draw(host);
        sward_stats(host->sward, false);
    }
    const SwardStats capped = sward_stats(host->sward, false);
    assert_in_range(capped.blades_drawn, 500, 1000);
    assert_true(capped.blades_dropped > 0);

    host_set(host, "grass.density=0", NULL);
    assert_near(host_covered(draw(host)), 0, 0);
    assert_int_equal(host_blades(host).count, 0);
    assert_true(sward_reach(host->sward).bare && !sward_reach(host->sward).even);
    host_set(host, "grass.density=400", NULL);
    assert_sward(host, sward_prepare(host->sward, SWARD_DISPLAY));
    assert_true(!sward_reach(host->sward).bare && sward_reach(host->sward).even);
    host_close(host);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_profiler_hears_of_each_step),
        cmocka_unit_test(a_feature_recompiles_only_the_programs_that_use_it),
        cmocka_unit_test(preparing_leaves_nothing_to_compile),
        cmocka_unit_test(counts_and_reach_describe_what_was_drawn),
        cmocka_unit_test(edited_shaders_are_taken_up_unless_they_are_broken),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
