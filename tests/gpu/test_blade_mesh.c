// Runs the blade's vertex shader on records of the test's own, and captures what it makes.
#include "support/fixture.h"

#include "gpu/shader_source.h"
#include "render/frame.h"
#include "shared/grass.h"

enum { FINE_VERTICES = 2 * (FINE_SEGMENTS + 1) };

static const float LENGTH = 0.8f;

typedef struct {
    vec2s bend;
    float curve, morph;
} Pose;

typedef struct {
    vec4s at[FINE_VERTICES];
} Strip;

static GLuint capturing_program(int list) {
    Error error = {0};
    ShaderSource source;
    assert_succeeds(shader_source_load(NULL, "blade.vert", 0, list, &source, &error), error);
    const GLuint program = glCreateProgram(), shader = glCreateShader(GL_VERTEX_SHADER);
    glShaderSource(shader, 1, (const char *[]){source.text}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glTransformFeedbackVaryings(program, 1, (const char *[]){"gl_Position"},
                                GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(program);
    glDeleteShader(shader);
    shader_source_destroy(&source);
    return program;
}

// The camera is at the origin with an identity matrix, so positions come back in world space.
static Strip capture(int list, int vertices, Pose pose) {
    Fixture *fixture = fixture_open(NULL, NULL);
    fixture_draw(fixture, 1, 1, 0); // leaves a framebuffer bound, without which nothing is drawn
    Gpu gpu = gpu_create(NULL);
    Buffer block = {0}, output = {0};
    Strip strip = {0};
    buffer_write(&gpu, &block,
                 &(FrameUniforms){.view.clip_from_eye = float4x4(glms_mat4_identity())},
                 sizeof(FrameUniforms));
    buffer_reserve(&gpu, &output, sizeof strip);
    glBindBufferBase(GL_UNIFORM_BUFFER, BLOCK_FRAME, block.id);
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, output.id);
    const GLuint program = capturing_program(list);
    glUseProgram(program);
    glBindVertexArray(gpu.empty_array);
    glVertexAttrib3f(0, 1, -1, -3);
    glVertexAttrib2f(1, LENGTH, 0.02f);
    glVertexAttrib2f(2, pose.bend.x, pose.bend.y);
    glVertexAttrib4f(3, 0.6f, 0.8f, 0, 0);
    glVertexAttrib4f(6, pose.curve, pose.morph, 1, 0);
    glBeginTransformFeedback(GL_POINTS);
    glDrawArrays(GL_POINTS, 0, vertices);
    glEndTransformFeedback();
    buffer_read(&output, &strip, sizeof strip);
    glDeleteProgram(program);
    buffer_destroy(&gpu, &block);
    buffer_destroy(&gpu, &output);
    gpu_destroy(&gpu);
    fixture_close(fixture);
    return strip;
}

static vec3s spine(const Strip *strip, size_t row) {
    return glms_vec3_center(glms_vec3(strip->at[2 * row]), glms_vec3(strip->at[2 * row + 1]));
}

static void bending_keeps_the_root_and_the_length(void **unused) {
    (void)unused;
    static const Pose POSES[] = {
        {{{0, 0}}, 0.7f, 0}, {{{0.3f, -0.4f}}, 1, 0}, {{{-1.5f, 0}}, 0, 0}, {{{0.9f, 1.2f}}, 1, 0}};
    for (size_t i = 0; i < COUNT_OF(POSES); i++) {
        const Strip strip = capture(LIST_FINE, FINE_VERTICES, POSES[i]);
        float length = 0;
        for (size_t row = 0; row < FINE_SEGMENTS; row++)
            length += glms_vec3_distance(spine(&strip, row), spine(&strip, row + 1));
        assert_float_equal(length, LENGTH, 0.015 * LENGTH);
        assert_true(glms_vec3_distance(spine(&strip, 0), (vec3s){{1, -1, -3}}) < 1e-5f);
        const vec3s chord = glms_vec3_sub(spine(&strip, FINE_SEGMENTS), spine(&strip, 0));
        assert_float_equal(atan2f(hypotf(chord.x, chord.z), chord.y), glms_vec2_norm(POSES[i].bend),
                           0.01);
    }
}

static void assert_same(vec4s a, vec4s b) {
    assert_true(glms_vec4_distance(a, b) < 1e-4f);
}

static void each_mesh_has_become_the_next_when_they_swap(void **unused) {
    (void)unused;
    const Pose plain = {{{0.5f, 0.6f}}, 0.8f, 0}, morphed = {plain.bend, plain.curve, 1};
    const Strip fine = capture(LIST_FINE, FINE_VERTICES, morphed),
                blade = capture(LIST_BLADE, 6, plain);
    for (int vertex = 0; vertex < FINE_VERTICES; vertex++) {
        const int row = vertex / 2, first = vertex % 2 + (row > FINE_SEGMENTS / 2 ? 2 : 0);
        const float along = 2 * (float)row / FINE_SEGMENTS - (first > 1 ? 1.0f : 0.0f);
        assert_same(fine.at[vertex], glms_vec4_lerp(blade.at[first], blade.at[first + 2], along));
    }
    const Strip last = capture(LIST_BLADE, 6, morphed), triangle = capture(LIST_FAR, 3, plain);
    for (int edge = 0; edge < 2; edge++) {
        assert_same(last.at[edge], triangle.at[edge]);
        assert_same(last.at[2 + edge], glms_vec4_lerp(triangle.at[edge], triangle.at[2], 0.5f));
        assert_same(last.at[4 + edge], triangle.at[2]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bending_keeps_the_root_and_the_length),
        cmocka_unit_test(each_mesh_has_become_the_next_when_they_swap)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
