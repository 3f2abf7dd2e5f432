// The structs of shaders/*/shared must lie in memory the same way in GLSL as in C.
//
// All their C members are made of 4-byte words, so C packs them in order with no gaps. The layouts
// therefore agree if GL's members, in order, also leave no gap and end at the C struct's size.
#include "support/fixture.h"

#include "demo/shared/frame.h"
#include "demo/shared/shadow.h"
#include "demo/shared/weather.h"
#include "grass/shared/frame.h"
#include "grass/shared/grass.h"
#include "grass/shared/press.h"
#include "io/files/memory.h"
#include "support/gl_watch.h"

#include <string.h>

typedef struct {
    const char *block;
    size_t bytes; // of a uniform block's struct, or of one item of a storage block's array
    bool seen;
} Shared;

static Shared shared[] = {
    {"sward_Blades", sizeof(BladeRecord), false},
    {"sward_Batches", sizeof(Batch), false},
    {"sward_Stamps", sizeof(Stamp), false},
    {"sward_FrameBlock", sizeof(FrameUniforms), false},
    {"sward_GroundBlock", sizeof(GroundUniforms), false},
    {"sward_PressBlock", sizeof(PressUniforms), false},
    {"DemoBlock", sizeof(DemoFrame), false},
    {"ShadowBlock", sizeof(ShadowUniforms), false},
    {"WeatherBlock", sizeof(WeatherUniforms), false},
    {"Batches", sizeof(CellBatch), false},
    {"Particles", sizeof(Particle), false},
};
static Shared *const blades = &shared[0];

static GLint type_bytes(GLint type) {
    switch (type) {
    case GL_FLOAT_VEC2:
        return 8;
    case GL_FLOAT_VEC3:
        return 12;
    case GL_FLOAT_VEC4:
        return 16;
    case GL_FLOAT_MAT4:
        return 64;
    default:
        assert_true(type == GL_FLOAT || type == GL_INT || type == GL_UNSIGNED_INT);
        return 4;
    }
}

// Members cannot overlap or change order, so they leave no gap if their sizes add up to the end.
static void check_block(GLuint program, GLenum members, GLint block, const Shared *wanted) {
    GLint total = 0, end = 0;
    for (GLint i = 0; i < gl_resource_count(program, members); i++) {
        if (gl_resource(program, members, i, GL_BLOCK_INDEX) != block) continue;
        const GLint bytes = type_bytes(gl_resource(program, members, i, GL_TYPE));
        const GLint count = gl_resource(program, members, i, GL_ARRAY_SIZE);
        const GLint last = gl_resource(program, members, i, GL_OFFSET) +
                           (count - 1) * gl_resource(program, members, i, GL_ARRAY_STRIDE);
        total += bytes * count;
        if (last + bytes > end) end = last + bytes;
        if (members == GL_BUFFER_VARIABLE)
            assert_int_equal(gl_resource(program, members, i, GL_TOP_LEVEL_ARRAY_STRIDE),
                             wanted->bytes);
    }
    if (total != end || (size_t)end != wanted->bytes)
        fail_msg("%s: %d bytes of members end at %d in GLSL, and at %zu in C", wanted->block, total,
                 end, wanted->bytes);
}

static void check_blocks(GLuint program, GLenum blocks, GLenum members) {
    for (GLint block = 0; block < gl_resource_count(program, blocks); block++) {
        char name[64];
        glGetProgramResourceName(program, blocks, (GLuint)block, sizeof name, NULL, name);
        Shared *wanted = shared;
        while (wanted < shared + COUNT_OF(shared) && strcmp(wanted->block, name) != 0)
            wanted++;
        if (wanted < shared + COUNT_OF(shared)) {
            check_block(program, members, block, wanted);
            wanted->seen = true;
        } else if (blocks == GL_UNIFORM_BLOCK) {
            fail_msg("add %s to this test", name);
        }
    }
}

GL_HOOK(void, LinkProgram, (GLuint program)) {
    real_LinkProgram(program);
    check_blocks(program, GL_UNIFORM_BLOCK, GL_UNIFORM);
    check_blocks(program, GL_SHADER_STORAGE_BLOCK, GL_BUFFER_VARIABLE);
}

static void blocks_match_their_c_structs(void **state) {
    (void)state;
    GL_INSTALL(LinkProgram);
    Fixture *fixture =
        fixture_open(NULL, "actor1.kind=figure", "weather.kind=rain", "render.shadows=true", NULL);
    for (size_t i = 0; i < COUNT_OF(shared); i++)
        if (!shared[i].seen) fail_msg("no program has %s", shared[i].block);

    // Motion vectors need longer records in the same block.
    *blades = (Shared){blades->block, sizeof(MovingRecord), false};
    assert_true(sward_prepare(renderer_grass(fixture->renderer), SWARD_GBUFFER));
    assert_true(blades->seen);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(blocks_match_their_c_structs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
