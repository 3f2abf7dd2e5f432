// The library works whatever OpenGL state it finds, and puts it all back.
#include "support/host.h"

#include <string.h>

enum { OWN_UNITS = 32, INDEXED = 8, STORAGE_BYTES = 4096 };

static const GLenum SWITCHES[] = {GL_BLEND,
                                  GL_CULL_FACE,
                                  GL_RASTERIZER_DISCARD,
                                  GL_PRIMITIVE_RESTART,
                                  GL_PRIMITIVE_RESTART_FIXED_INDEX,
                                  GL_FRAMEBUFFER_SRGB,
                                  GL_SAMPLE_ALPHA_TO_COVERAGE,
                                  GL_SAMPLE_ALPHA_TO_ONE,
                                  GL_SAMPLE_COVERAGE,
                                  GL_SAMPLE_MASK,
                                  GL_SAMPLE_SHADING,
                                  GL_COLOR_LOGIC_OP,
                                  GL_POLYGON_SMOOTH,
                                  GL_CLIP_DISTANCE0,
                                  GL_CLIP_DISTANCE5};
static const GLenum PACKING[] = {
    GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS,    GL_UNPACK_SKIP_PIXELS,
    GL_UNPACK_SWAP_BYTES, GL_UNPACK_IMAGE_HEIGHT, GL_UNPACK_SKIP_IMAGES,
    GL_PACK_ROW_LENGTH,   GL_PACK_SKIP_ROWS,      GL_PACK_SWAP_BYTES};
static const GLenum BUFFERS[][2] = {
    {GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING},
    {GL_ELEMENT_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER_BINDING},
    {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
    {GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING},
    {GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING},
    {GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER_BINDING},
    {GL_UNIFORM_BUFFER, GL_UNIFORM_BUFFER_BINDING},
    {GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING},
    {GL_DRAW_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER_BINDING},
    {GL_DISPATCH_INDIRECT_BUFFER, GL_DISPATCH_INDIRECT_BUFFER_BINDING}};
static const GLenum OTHERS[] = {GL_DEPTH_TEST,
                                GL_MULTISAMPLE,
                                GL_DEPTH_CLAMP,
                                GL_POLYGON_OFFSET_FILL,
                                GL_DEPTH_FUNC,
                                GL_DEPTH_WRITEMASK,
                                GL_POLYGON_MODE,
                                GL_FRONT_FACE,
                                GL_PROVOKING_VERTEX,
                                GL_UNPACK_ALIGNMENT,
                                GL_ACTIVE_TEXTURE,
                                GL_CURRENT_PROGRAM,
                                GL_VERTEX_ARRAY_BINDING,
                                GL_DRAW_FRAMEBUFFER_BINDING,
                                GL_READ_FRAMEBUFFER_BINDING,
                                GL_VIEWPORT};
static const GLenum BY_INDEX[] = {GL_BLEND,
                                  GL_COLOR_WRITEMASK,
                                  GL_SHADER_STORAGE_BUFFER_BINDING,
                                  GL_SHADER_STORAGE_BUFFER_START,
                                  GL_SHADER_STORAGE_BUFFER_SIZE,
                                  GL_UNIFORM_BUFFER_BINDING,
                                  GL_IMAGE_BINDING_NAME,
                                  GL_IMAGE_BINDING_ACCESS,
                                  GL_IMAGE_BINDING_FORMAT};
static const GLenum BY_UNIT[] = {GL_TEXTURE_BINDING_2D, GL_TEXTURE_BINDING_BUFFER,
                                 GL_SAMPLER_BINDING};

typedef struct {
    int count;
    struct {
        GLenum name;
        GLint values[4];
    } entries[256];
} Snapshot;

static GLint *entry(Snapshot *snapshot, GLenum name) {
    snapshot->entries[snapshot->count].name = name;
    return snapshot->entries[snapshot->count++].values;
}

static void note_all(Snapshot *snapshot, const GLenum *names, size_t count) {
    for (size_t i = 0; i < count; i++)
        glGetIntegerv(names[i], entry(snapshot, names[i]));
}

static Snapshot take_snapshot(void) {
    Snapshot snapshot = {0};
    note_all(&snapshot, SWITCHES, COUNT_OF(SWITCHES));
    note_all(&snapshot, PACKING, COUNT_OF(PACKING));
    note_all(&snapshot, OTHERS, COUNT_OF(OTHERS));
    for (size_t i = 0; i < COUNT_OF(BUFFERS); i++)
        note_all(&snapshot, &BUFFERS[i][1], 1);
    for (size_t i = 0; i < INDEXED * COUNT_OF(BY_INDEX); i++)
        glGetIntegeri_v(BY_INDEX[i / INDEXED], i % INDEXED,
                        entry(&snapshot, BY_INDEX[i / INDEXED]));
    GLint active = 0;
    glGetIntegerv(GL_ACTIVE_TEXTURE, &active);
    for (GLenum unit = 0; unit < OWN_UNITS; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        note_all(&snapshot, BY_UNIT, COUNT_OF(BY_UNIT));
    }
    glActiveTexture((GLenum)active);
    return snapshot;
}

typedef struct {
    bool hostile;
    GLuint buffer, texture, sampler, array, program;
    Snapshot snapshot;
} Mess;

static Mess mess_create(bool hostile) {
    Mess mess = {.hostile = hostile,
                 .program = host_program("#version 430\nvoid main() { gl_Position = vec4(0); }",
                                         "#version 430\nvoid main() {}")};
    glGenBuffers(1, &mess.buffer);
    glBindBuffer(GL_ARRAY_BUFFER, mess.buffer);
    glBufferData(GL_ARRAY_BUFFER, STORAGE_BYTES, (char[STORAGE_BYTES]){0}, GL_DYNAMIC_DRAW);
    glGenTextures(1, &mess.texture);
    glBindTexture(GL_TEXTURE_2D, mess.texture);
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA8, 4, 4);
    glGenSamplers(1, &mess.sampler);
    glSamplerParameteri(mess.sampler, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glSamplerParameteri(mess.sampler, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_BORDER);
    glGenVertexArrays(1, &mess.array);
    return mess;
}

static void mess_destroy(Mess *mess) {
    char contents[STORAGE_BYTES];
    glBindBuffer(GL_ARRAY_BUFFER, mess->buffer);
    glGetBufferSubData(GL_ARRAY_BUFFER, 0, STORAGE_BYTES, contents);
    assert_memory_equal(contents, (char[STORAGE_BYTES]){0}, STORAGE_BYTES);
    glDeleteBuffers(1, &mess->buffer);
    glDeleteTextures(1, &mess->texture);
    glDeleteSamplers(1, &mess->sampler);
    glDeleteVertexArrays(1, &mess->array);
    glDeleteProgram(mess->program);
}

static void set_state(const Mess *mess, bool on) {
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++)
        (on ? glEnable : glDisable)(SWITCHES[i]);
    for (size_t i = 0; i < COUNT_OF(PACKING); i++)
        glPixelStorei(PACKING[i], on ? 3 : 0);
    glPixelStorei(GL_UNPACK_ALIGNMENT, on ? 8 : 4);
    glBindVertexArray(mess->array);
    const GLuint buffer = on ? mess->buffer : 0;
    for (GLuint i = 0; i < INDEXED; i++) {
        glBindBufferRange(GL_SHADER_STORAGE_BUFFER, i, buffer, 256 * i, 256);
        if (i % 2) glBindBufferBase(GL_SHADER_STORAGE_BUFFER, i, buffer);
        glBindBufferBase(GL_UNIFORM_BUFFER, i, buffer);
        glBindImageTexture(i, on ? mess->texture : 0, 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA8);
        glColorMaski(i, !on, !on || i % 2, !on, GL_TRUE);
    }
    glDisablei(GL_BLEND, 1);
    for (size_t i = 0; i < COUNT_OF(BUFFERS); i++)
        glBindBuffer(BUFFERS[i][0], buffer);
    // The library's own units too: it may not count on them from one view to the next.
    for (GLuint unit = 0; unit < OWN_UNITS + 16; unit++) {
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, on ? mess->texture : 0);
        glBindSampler(unit, on ? mess->sampler : 0);
    }
    glActiveTexture(on ? GL_TEXTURE5 : GL_TEXTURE0);
    glUseProgram(on ? mess->program : 0);
    glDisable(GL_DEPTH_TEST);
    (on ? glDisable : glEnable)(GL_MULTISAMPLE);
    glDepthFunc(on ? GL_NEVER : GL_LESS);
    glDepthMask(!on);
    glPolygonMode(GL_FRONT_AND_BACK, on ? GL_LINE : GL_FILL);
    glFrontFace(on ? GL_CW : GL_CCW);
    glProvokingVertex(on ? GL_FIRST_VERTEX_CONVENTION : GL_LAST_VERTEX_CONVENTION);
    glBlendFunc(GL_ZERO, GL_ZERO);
    glLogicOp(GL_CLEAR);
    glSampleCoverage(0, GL_FALSE);
    glSampleMaski(0, 0);
    glMinSampleShading(1);
    glPrimitiveRestartIndex(1);
}

static void make_mess(Mess *mess) {
    set_state(mess, mess->hostile);
    mess->snapshot = take_snapshot();
}

static void check_and_tidy(const Mess *mess, const char *call) {
    const Snapshot now = take_snapshot();
    set_state(mess, false);
    for (int i = 0; i < now.count; i++)
        if (memcmp(now.entries[i].values, mess->snapshot.entries[i].values, 4 * sizeof(GLint)) != 0)
            fail_msg("%s changed state 0x%04x", call, now.entries[i].name);
    assert_gl_silent();
}

#define in_mess(call) \
    do { \
        make_mess(&mess); \
        const bool succeeded = (call); \
        check_and_tidy(&mess, #call); \
        assert_true(succeeded); \
    } while (0)

enum { OUTPUTS = SWARD_DEPTH + 1, SAMPLES = 23 };

// Makes every call that touches OpenGL, and keeps a picture of each output.
static Host *play(bool hostile, const char *shape, HostPicture pictures[OUTPUTS]) {
    const SwardDesc start = host_desc();
    Mess mess = mess_create(hostile);
    Host *host = host_open_with(start);
    host_resize(host, 128, 72, 4);
    in_mess((sward_destroy(host->sward), host->sward = sward_create(&start, NULL)));
    host_set(host, shape, "grass.density=60", "grass.width=0.05", "grass.distance=20",
             "grass.max_blades=1000", "plant1.share=0.1", "plant1.head=flower", NULL);
    Sward *sward = host->sward;
    SwardGroundDesc desc = host_hills(host, 40, SAMPLES, 1);
    for (SwardMaskKind kind = 1; kind < SWARD_MASK_COUNT; kind++)
        desc.masks[kind] = host_mask(host, kind, 13, 11, 0);
    const SwardMask density = host_mask(host, SWARD_DENSITY, 13, 11, 0);
    const SwardRegion region = {5, 4, 3, 5, 0};
    const SwardView view = {.camera = host_camera((vec3s){{0, 2, 4}}, glms_vec3_zero())};
    const float roof[] = {-2, 1, 0, 2, 1, 0, 0, 1, -3};
    SwardGround *ground = NULL;
    in_mess(ground = sward_add_ground(sward, &desc));
    in_mess(sward_set_mask(sward, ground, SWARD_DENSITY, &density));
    in_mess(sward_set_solids(sward, ground, roof, 1));
    in_mess(sward_press(sward, &(SwardPress){SWARD_TRACK, {-1, 1}, {1, 1}, 0.5f, 1, 0}, 0));
    in_mess(sward_prepare(sward, SWARD_DISPLAY));
    in_mess(sward_write_heights(sward, ground, (SwardRegion){9, 9, 3, 3, 0}, (float[9]){0}));
    in_mess(sward_write_mask(sward, ground, SWARD_HEIGHT, region, density.texels));
    in_mess(sward_set_view(sward, &view));
    for (SwardOutput output = 0; output <= SWARD_DEPTH; output++) {
        host_clear(host);
        if (output <= SWARD_LINEAR) glDrawBuffer(GL_COLOR_ATTACHMENT0);
        in_mess(sward_draw(sward, output));
        pictures[output] = host_read(host);
    }
    SwardBlade blade;
    in_mess(sward_bind_ground(sward, ground));
    in_mess(sward_stats(sward, false).gpu_bytes > 0);
    in_mess(sward_stats(sward, true).blades_drawn > 0);
    in_mess(sward_read_blades(sward, &blade, 1) == 1);
    in_mess((sward_remove_ground(sward, ground), !sward_draw(sward, SWARD_DISPLAY)));
    in_mess((sward_destroy(sward), true));
    host->sward = NULL;
    mess_destroy(&mess);
    return host;
}

static void no_state_of_the_hosts_matters_or_changes(void **state) {
    (void)state;
    const char *shapes[] = {"grass.shape=blade", "grass.shape=tuft"};
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        HostPicture clean[OUTPUTS], messy[OUTPUTS];
        Host *first = play(false, shapes[i], clean), *second = play(true, shapes[i], messy);
        for (int output = 0; output < OUTPUTS; output++) {
            assert_true(host_covered(clean[output]) > 0.05);
            // The provoking vertex sets the order of a triangle's corners, and so their rounding.
            assert_in_range(host_differing(clean[output], messy[output], 1e-4f), 0, 4);
            assert_near(host_covered(messy[output]), host_covered(clean[output]), 5e-4);
        }
        host_close(first);
        host_close(second);
    }
}

static void two_swards_may_take_turns(void **state) {
    (void)state;
    Host *hosts[] = {host_open(NULL), host_open("scene.seed=7", "grass.color=#a05030", NULL)};
    const SwardView view = {.camera = host_camera((vec3s){{0, 3, 6}}, glms_vec3_zero())};
    HostPicture alone[2];
    for (int i = 0; i < 2; i++) {
        host_add(hosts[i], host_hills(hosts[i], 30, 16, (float)i));
        host_use_terrain(hosts[i], SWARD_GLSL_FIELD, "", HOST_COVER);
        alone[i] = host_draw_view(hosts[i], view, SWARD_DISPLAY);
    }
    for (int i = 0; i < 2; i++)
        assert_sward(hosts[i], sward_set_view(hosts[i]->sward, &view));
    for (int i = 0; i < 2; i++) {
        host_clear(hosts[i]);
        assert_sward(hosts[i], sward_draw(hosts[i]->sward, SWARD_DISPLAY));
    }
    for (int i = 0; i < 2; i++) {
        glBindFramebuffer(GL_FRAMEBUFFER, hosts[i]->canvas.framebuffer);
        host_draw_terrain(hosts[i], &view.camera, SWARD_DISPLAY);
        assert_int_equal(host_differing(host_read(hosts[i]), alone[i], 0), 0);
        host_close(hosts[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_state_of_the_hosts_matters_or_changes),
        cmocka_unit_test(two_swards_may_take_turns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
