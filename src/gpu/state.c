#include "gpu/state.h"

static const struct {
    GLenum target, binding;
} BUFFERS[] = {
    {GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING},
    {GL_COPY_READ_BUFFER, GL_COPY_READ_BUFFER_BINDING},
    {GL_COPY_WRITE_BUFFER, GL_COPY_WRITE_BUFFER_BINDING},
    {GL_SHADER_STORAGE_BUFFER, GL_SHADER_STORAGE_BUFFER_BINDING},
    {GL_DRAW_INDIRECT_BUFFER, GL_DRAW_INDIRECT_BUFFER_BINDING},
    {GL_DISPATCH_INDIRECT_BUFFER, GL_DISPATCH_INDIRECT_BUFFER_BINDING},
};

static const GLenum UNPACKING[] = {GL_UNPACK_ALIGNMENT, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS,
                                   GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SWAP_BYTES};

static const GLenum IMAGE[] = {GL_IMAGE_BINDING_NAME,    GL_IMAGE_BINDING_LEVEL,
                               GL_IMAGE_BINDING_LAYERED, GL_IMAGE_BINDING_LAYER,
                               GL_IMAGE_BINDING_ACCESS,  GL_IMAGE_BINDING_FORMAT};

// clang-format off
static const GLenum SWITCHES[] = {
    GL_DEPTH_TEST, GL_MULTISAMPLE, // these two are turned on, and the rest off
    GL_CULL_FACE, GL_DEPTH_CLAMP, GL_POLYGON_OFFSET_FILL, GL_POLYGON_SMOOTH, GL_RASTERIZER_DISCARD,
    GL_SAMPLE_ALPHA_TO_COVERAGE, GL_SAMPLE_ALPHA_TO_ONE, GL_SAMPLE_COVERAGE, GL_SAMPLE_MASK,
    GL_SAMPLE_SHADING, GL_COLOR_LOGIC_OP, GL_FRAMEBUFFER_SRGB, GL_PRIMITIVE_RESTART,
    GL_CLIP_DISTANCE0, GL_CLIP_DISTANCE1, GL_CLIP_DISTANCE2, GL_CLIP_DISTANCE3,
    GL_CLIP_DISTANCE4, GL_CLIP_DISTANCE5, GL_CLIP_DISTANCE6, GL_CLIP_DISTANCE7};
// clang-format on

static void borrow_to_upload(GlState *state) {
    for (size_t i = 0; i < COUNT_OF(BUFFERS); i++)
        glGetIntegerv(BUFFERS[i].binding, &state->buffers[i]);
    glBindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    for (size_t i = 0; i < COUNT_OF(UNPACKING); i++) {
        glGetIntegerv(UNPACKING[i], &state->unpacking[i]);
        glPixelStorei(UNPACKING[i], UNPACKING[i] == GL_UNPACK_ALIGNMENT);
    }
}

static void borrow_to_compute(GlState *state) {
    glGetIntegerv(GL_CURRENT_PROGRAM, &state->program);
    glGetIntegerv(GL_VERTEX_ARRAY_BINDING, &state->vertex_array);
    for (size_t i = 0; i < COUNT_OF(IMAGE); i++)
        glGetIntegeri_v(IMAGE[i], 0, &state->image[i]);
    for (GLuint i = 0; i < STATE_STORAGE_BLOCKS; i++) {
        glGetIntegeri_v(GL_SHADER_STORAGE_BUFFER_BINDING, i, &state->storage[i].buffer);
        glGetInteger64i_v(GL_SHADER_STORAGE_BUFFER_START, i, &state->storage[i].start);
        glGetInteger64i_v(GL_SHADER_STORAGE_BUFFER_SIZE, i, &state->storage[i].size);
    }
}

static void borrow_to_draw(GlState *state) {
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++) {
        state->switches[i] = glIsEnabled(SWITCHES[i]);
        gl_switch(SWITCHES[i], i < 2);
    }
    for (GLuint i = 0; i < STATE_DRAW_BUFFERS; i++) {
        state->blends[i] = glIsEnabledi(GL_BLEND, i);
        glGetBooleani_v(GL_COLOR_WRITEMASK, i, state->colour_masks[i]);
    }
    glGetIntegerv(GL_DEPTH_FUNC, &state->depth_function);
    glGetIntegerv(GL_DEPTH_WRITEMASK, &state->depth_mask);
    glGetIntegerv(GL_POLYGON_MODE, state->polygon_mode);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    glPolygonMode(GL_FRONT_AND_BACK, GL_FILL);
}

static void borrow_target(GlState *state) {
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &state->framebuffer);
    glGetFloati_v(GL_VIEWPORT, 0, state->viewport);
    state->scissor = glIsEnabledi(GL_SCISSOR_TEST, 0);
    glDisablei(GL_SCISSOR_TEST, 0);
}

GlState gl_borrow(Borrowing depth) {
    GlState state = {.depth = depth};
    glGetIntegerv(GL_ACTIVE_TEXTURE, &state.active_texture);
    glGetIntegerv(GL_UNIFORM_BUFFER_BINDING, &state.uniform_buffer);
    if (depth >= BORROW_TO_UPLOAD) borrow_to_upload(&state);
    if (depth >= BORROW_TO_COMPUTE) borrow_to_compute(&state);
    if (depth >= BORROW_TO_DRAW) borrow_to_draw(&state);
    if (depth >= BORROW_TARGET) borrow_target(&state);
    return state;
}

bool gl_was_enabled(const GlState *state, GLenum what) {
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++)
        if (SWITCHES[i] == what) return state->switches[i];
    return false;
}

static void give_back_target(const GlState *state) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, (GLuint)state->framebuffer);
    glViewportIndexedfv(0, state->viewport);
    if (state->scissor) glEnablei(GL_SCISSOR_TEST, 0);
}

static void give_back_drawing(const GlState *state) {
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++)
        gl_switch(SWITCHES[i], state->switches[i]);
    for (GLuint i = 0; i < STATE_DRAW_BUFFERS; i++) {
        const GLboolean *mask = state->colour_masks[i];
        if (state->blends[i]) glEnablei(GL_BLEND, i);
        glColorMaski(i, mask[0], mask[1], mask[2], mask[3]);
    }
    glDepthFunc((GLenum)state->depth_function);
    glDepthMask((GLboolean)state->depth_mask);
    glPolygonMode(GL_FRONT_AND_BACK, (GLenum)state->polygon_mode[0]);
    // Only a compatibility context has a mode of its own for the back.
    if (state->polygon_mode[1] && state->polygon_mode[1] != state->polygon_mode[0])
        glPolygonMode(GL_BACK, (GLenum)state->polygon_mode[1]);
}

static void give_back_computing(const GlState *state) {
    const GLint *image = state->image;
    // A program that was deleted while in use died when another took its place.
    glUseProgram(glIsProgram((GLuint)state->program) ? (GLuint)state->program : 0);
    glBindVertexArray((GLuint)state->vertex_array);
    glBindImageTexture(0, (GLuint)image[0], image[1], (GLboolean)image[2], image[3],
                       (GLenum)image[4], (GLenum)image[5]);
    for (GLuint i = 0; i < STATE_STORAGE_BLOCKS; i++) {
        const GLuint buffer = (GLuint)state->storage[i].buffer;
        if (buffer && state->storage[i].size > 0)
            glBindBufferRange(GL_SHADER_STORAGE_BUFFER, i, buffer,
                              (GLintptr)state->storage[i].start,
                              (GLsizeiptr)state->storage[i].size);
        else
            glBindBufferBase(GL_SHADER_STORAGE_BUFFER, i, buffer);
    }
}

static void give_back_uploading(const GlState *state) {
    for (size_t i = 0; i < COUNT_OF(BUFFERS); i++)
        glBindBuffer(BUFFERS[i].target, (GLuint)state->buffers[i]);
    for (size_t i = 0; i < COUNT_OF(UNPACKING); i++)
        glPixelStorei(UNPACKING[i], state->unpacking[i]);
}

void gl_give_back(const GlState *state) {
    if (state->depth >= BORROW_TARGET) give_back_target(state);
    if (state->depth >= BORROW_TO_DRAW) give_back_drawing(state);
    if (state->depth >= BORROW_TO_COMPUTE) give_back_computing(state);
    if (state->depth >= BORROW_TO_UPLOAD) give_back_uploading(state);
    glBindBuffer(GL_UNIFORM_BUFFER, (GLuint)state->uniform_buffer);
    glActiveTexture((GLenum)state->active_texture);
}
