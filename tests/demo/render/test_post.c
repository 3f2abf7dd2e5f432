#include "support/fixture.h"

#include "demo/outputs/readback.h"
#include "demo/render/post.h"

static const PostSettings NEUTRAL = {.contrast = 1, .saturation = 1};

// The grey light that common/tone_map.glsl shows at this level, from 0 to under 1.
static float light_for(float level) {
    return level * level / powf(1 - powf(level, 8), 0.25f);
}

// Release the result.
static Image finished(Gpu *gpu, const Texture *scene, const PostSettings *settings) {
    PostPass pass = post_create(gpu);
    const DemoShaders shaders = {.folder = &(ShaderFolder){0},
                                 .features = settings ? WITH_POST : 0};
    const PostInputs inputs = {scene, 1, settings};
    Error error = {0};
    assert_succeeds(demo_shaders_build(gpu, shaders, &error) &&
                        post_bloom(gpu, &pass, &inputs, &error) &&
                        post_resolve(gpu, &pass, &inputs, &error),
                    error);
    const Image result = readback_picture(scene->width, scene->height);
    post_destroy(gpu, &pass);
    return result;
}

// A square picture of even light. If `spot` is not 0, a square in its middle has that much instead.
// Release the result.
static Image lit_square(int side, vec3s even, float spot, const PostSettings *settings) {
    const vec4s plain = glms_vec4(even, 1);
    vec4s *light = allocate((size_t)side * (size_t)side, sizeof *light);
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            light[y * side + x] = spot > 0 && x * 9 / side == 4 && y * 9 / side == 4
                                      ? glms_vec4_broadcast(spot)
                                      : plain;
    context_open();
    Gpu gpu = gpu_create(endless_heap());
    Texture scene =
        texture_create(&gpu, &(TextureDesc){"input", side, side, GL_RGBA16F, .pixels = light});
    const Image result = finished(&gpu, &scene, settings);
    texture_destroy(&gpu, &scene);
    gpu_destroy(&gpu);
    free(light);
    assert_gl_silent();
    return result;
}

// The same, of the light that shows as `colour`.
static Image processed(int side, vec3s colour, float spot, const PostSettings *settings) {
    const vec3s even = {{light_for(colour.x), light_for(colour.y), light_for(colour.z)}};
    return lit_square(side, even, spot, settings);
}

static vec3s shown(vec3s light) {
    const Image pixel = lit_square(1, light, 0, NULL);
    const vec3s result = picture_mean(&pixel, 0, 0, 1, 1);
    free(pixel.pixels);
    return result;
}

static void bright_colours_keep_their_hue_and_the_sun_is_white(void **state) {
    (void)state;
    const vec3s straw = {{1, 0.7f, 0.3f}};
    const vec3s middling = shown(glms_vec3_scale(straw, 0.36f));
    for (int i = 0; i < 3; i++)
        assert_near(middling.raw[i], 255 * sqrt(0.36 * straw.raw[i]), 1.5);
    const vec3s backlit = shown(glms_vec3_scale(straw, 2.5f));
    assert_true(backlit.x > 250 && backlit.x > backlit.y + 10 && backlit.y > backlit.z + 40);
    assert_true(glms_vec3_min(shown(glms_vec3_scale(straw, 25))) > 250);

    vec3s dimmer = GLMS_VEC3_ZERO_INIT; // more light never looks darker
    for (int step = 0; step < 12; step++) {
        const vec3s brighter = shown(glms_vec3_scale(straw, 0.5f * powf(1.4f, (float)step)));
        assert_true(glms_vec3_min(glms_vec3_sub(brighter, dimmer)) >= 0);
        dimmer = brighter;
    }
}

static vec3s graded(vec3s colour, const PostSettings *settings) {
    const Image pixel = processed(1, colour, 0, settings);
    const vec3s result = picture_mean(&pixel, 0, 0, 1, 1);
    free(pixel.pixels);
    return result;
}

static void each_grade_goes_its_own_way(void **state) {
    (void)state;
    const vec3s dark = glms_vec3_broadcast(0.2f), light = glms_vec3_broadcast(0.8f);
    const vec3s green = {{0.2f, 0.6f, 0.4f}};
    assert_true(glms_vec3_eqv(graded(green, &NEUTRAL), (vec3s){{51, 153, 102}}));

    const PostSettings steep = {.contrast = 1.5f, .saturation = 1};
    assert_true(graded(dark, &steep).y < 40 && graded(light, &steep).y > 215);
    const vec3s grey = graded(green, &(PostSettings){.contrast = 1});
    assert_true(grey.x == grey.y && grey.y == grey.z);
    const vec3s warm = graded(dark, &(PostSettings){.contrast = 1, .saturation = 1, .warmth = 1});
    assert_true(warm.x > warm.z + 20);
    const PostSettings split = {.contrast = 1, .saturation = 1, .split_tone = 1};
    assert_true(graded(dark, &split).z > graded(dark, &split).x + 10);
    assert_true(graded(light, &split).x > graded(light, &split).z + 10);
}

static void bloom_spreads_highlights_alike_at_any_size(void **state) {
    (void)state;
    const PostSettings settings = {.bloom = 1, .contrast = 1, .saturation = 1};
    const vec3s dim = glms_vec3_broadcast(0.2f);
    const Image small = processed(90, dim, 4, &settings);
    const Image large = processed(720, dim, 4, &settings);
    const float beside = picture_mean(&small, 52, 40, 4, 10).y;
    assert_true(beside > 70);
    assert_near(picture_mean(&large, 8 * 52, 8 * 40, 8 * 4, 8 * 10).y, beside, 4);
    assert_near(picture_mean(&small, 0, 0, 10, 10).y, 51, 0.1);
    free(small.pixels);
    free(large.pixels);
}

// What a spot adds to the dim picture beside it, in levels.
static float glow_of(float spot) {
    const PostSettings settings = {.bloom = 0.3f, .contrast = 1, .saturation = 1};
    const Image picture = processed(90, glms_vec3_broadcast(0.2f), spot, &settings);
    assert_true(picture_mean(&picture, 43, 43, 4, 4).y > 230); // each looks white
    const float glow = picture_mean(&picture, 52, 40, 4, 10).y - 51;
    free(picture.pixels);
    return glow;
}

static void bloom_tells_the_sun_from_what_is_merely_white(void **state) {
    (void)state;
    const float paper = glow_of(1), cloud = glow_of(2), sun = glow_of(25);
    assert_true(paper < 1 && cloud < 6 && sun > 150);
}

// Blackens as many samples of each pixel as its column's number.
static GLuint edge_program(void) {
    static const char *const TEXTS[] = {
        "#version 430\n"
        "const vec2 CORNERS[] = {{-1, -1}, {3, -1}, {-1, 3}};\n"
        "void main() { gl_Position = vec4(CORNERS[gl_VertexID], 0, 1); }",
        "#version 430\n"
        "out vec4 pixel;\n"
        "void main() { pixel = vec4(0); gl_SampleMask[0] = (1 << int(gl_FragCoord.x)) - 1; }"};
    const GLuint program = glCreateProgram();
    for (int stage = 0; stage < 2; stage++) {
        const GLuint shader = glCreateShader(stage ? GL_FRAGMENT_SHADER : GL_VERTEX_SHADER);
        glShaderSource(shader, 1, &TEXTS[stage], NULL);
        glCompileShader(shader);
        glAttachShader(program, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(program);
    return program;
}

// Were light averaged before the tone
// curve, one bright sample would turn its whole pixel white.
static void an_edge_against_the_sun_stays_smooth(void **state) {
    (void)state;
    enum { SAMPLES = 4, WIDTH = SAMPLES + 1 };
    context_open();
    Gpu gpu = gpu_create(endless_heap());
    Error error = {0};
    Target scene = {0};
    assert_succeeds(target_reserve(&gpu, &scene,
                                   &(TargetDesc){"scene", WIDTH, 1, SAMPLES, .colour = GL_RGBA16F},
                                   &error),
                    error);
    assert_int_equal(scene.colour.samples, SAMPLES);
    target_bind(&scene);
    glClearBufferfv(GL_COLOR, 0, (float[]){50, 50, 50, 1});

    const GLuint program = edge_program();
    glUseProgram(program);
    gpu_draw_fullscreen(&gpu);
    const Image picture = finished(&gpu, &scene.colour, NULL);
    for (int x = 0; x < WIDTH; x++)
        assert_near(picture_mean(&picture, x, 0, 1, 1).y, 255.0 * (SAMPLES - x) / SAMPLES, 1.5);
    free(picture.pixels);
    glDeleteProgram(program);
    target_destroy(&gpu, &scene);
    gpu_destroy(&gpu);
    assert_gl_silent();
}

// Rounded without dither, a faint vignette would be a few flat rings with a step between each two.
static void the_vignette_darkens_corners_without_bands(void **state) {
    (void)state;
    const PostSettings settings = {.contrast = 1, .saturation = 1, .vignette = 0.1f};
    const Image picture = processed(512, glms_vec3_broadcast(0.4f), 0, &settings);
    assert_near(picture_mean(&picture, 252, 252, 8, 8).y, 102, 0.1);
    assert_true(picture_mean(&picture, 0, 0, 8, 8).y < 97);
    for (int x = 0; x + 16 <= 512; x += 8)
        assert_near(picture_mean(&picture, x, 252, 8, 8).y,
                    picture_mean(&picture, x + 8, 252, 8, 8).y, 0.35);
    free(picture.pixels);
}

static void the_frame_takes_it_only_under_its_setting(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, "post.saturation=0", NULL);
    const Image plain = fixture_draw(fixture, 64, 36, 0);
    const size_t plain_bytes = fixture_stats(fixture).gpu_bytes;
    fixture_set(fixture, "render.post=true", NULL);
    const Image grey = fixture_draw(fixture, 64, 36, 0);
    assert_true(pictures_differing(&plain, &grey, 8) > 64 * 36 / 2);
    fixture_set(fixture, "render.post=false", NULL);
    const Image again = fixture_draw(fixture, 64, 36, 0);
    assert_int_equal(pictures_differing(&plain, &again, 0), 0);
    assert_int_equal(fixture_stats(fixture).gpu_bytes, plain_bytes);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bright_colours_keep_their_hue_and_the_sun_is_white),
        cmocka_unit_test(each_grade_goes_its_own_way),
        cmocka_unit_test(bloom_spreads_highlights_alike_at_any_size),
        cmocka_unit_test(bloom_tells_the_sun_from_what_is_merely_white),
        cmocka_unit_test(an_edge_against_the_sun_stays_smooth),
        cmocka_unit_test(the_vignette_darkens_corners_without_bands),
        cmocka_unit_test(the_frame_takes_it_only_under_its_setting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
