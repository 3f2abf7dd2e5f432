#include "grass/passes/draw.h"

#include "gpu/state.h"
#include "grass/shared/grass.h"

enum { PART_BYTES = sizeof(BladeRecord) / RECORD_PARTS };

GrassDraw grass_draw_create(Gpu *gpu) {
    static const ProgramDesc LISTS[APPEND_LISTS] = {
        [LIST_FINE] = {"grass/fine_blade.vert", "grass/fine_blade.frag", .unless = FEATURE_TUFTS},
        [LIST_BLADE] = {"grass/blade.vert", "grass/blade.frag", .variant = LIST_BLADE,
                        .unless = FEATURE_TUFTS},
        [LIST_FAR] = {"grass/blade.vert", "grass/blade.frag", .variant = LIST_FAR,
                      .unless = FEATURE_TUFTS},
        [LIST_HEAD] = {"grass/head.vert", "grass/head.frag", .needs = FEATURE_PLANTS}};
    GrassDraw pass = {.texels = gpu->limits.buffer_texels};
    for (int mode = 0; mode < MODES; mode++)
        for (int list = 0; list < APPEND_LISTS; list++) {
            ProgramDesc desc = LISTS[list];
            desc.mode = mode;
            desc.needs |= needs_of_mode(mode);
            if (mode == MODE_SURVEY && (list == LIST_FINE || list == LIST_FAR)) continue;
            pass.programs[mode][list] = program_declare(gpu, &desc);
        }
    glGenVertexArrays(1, &pass.array);
    glGenTextures(1, &pass.records);
    return pass;
}

void grass_draw_destroy(GrassDraw *pass) {
    glDeleteVertexArrays(1, &pass->array);
    glDeleteTextures(1, &pass->records);
}

ListMeshes grass_draw_meshes(void) {
    return (ListMeshes){
        .vertices = {[LIST_FINE] = 6, [LIST_BLADE] = 6, [LIST_FAR] = 3, [LIST_HEAD] = 4},
        .draws[LIST_FAR] = DRAW_MERGED};
}

void bind_records(GLuint array, const DrawInputs *inputs) {
    const size_t stride = record_bytes(inputs->shaders->features, inputs->mode);
    glBindVertexArray(array);
    for (GLuint part = 0; part < MOVING_RECORD_PARTS; part++) {
        (part < stride / PART_BYTES ? glEnableVertexAttribArray : glDisableVertexAttribArray)(part);
        glVertexAttribIFormat(part, 3, GL_UNSIGNED_INT, part * PART_BYTES);
        glVertexAttribBinding(part, 0);
    }
    glVertexBindingDivisor(0, 1);
    glBindVertexBuffer(0, inputs->blades->id, 0, (GLsizei)stride);
}

void use_alpha_to_coverage(const DrawInputs *inputs, bool on) {
    const bool hooked = inputs->shaders->features & FEATURE_OUTPUT_HOOK;
    gl_switch(GL_SAMPLE_ALPHA_TO_COVERAGE,
              on && inputs->mode < MODE_DEPTH && (inputs->mode != MODE_GBUFFER || hooked));
}

void grass_draw_list(const GrassDraw *pass, const DrawInputs *inputs, int list) {
    bind_records(pass->array, inputs);
    use_alpha_to_coverage(inputs, list != LIST_BLADE);
    shaders_use(inputs->shaders, pass->programs[inputs->mode][list]);
    append_draw(inputs->append, list, GL_TRIANGLE_STRIP, false);
}

// A buffer texture may be limited to 65536 texels, so a larger buffer is read a window at a time.
static void draw_far_list(const GrassDraw *pass, const DrawInputs *inputs) {
    const size_t stride = record_bytes(inputs->shaders->features, inputs->mode);
    const size_t slots = inputs->blades->bytes / stride;
    const size_t window = pass->texels / (stride / PART_BYTES) / GPU_ALIGNMENT * GPU_ALIGNMENT;
    shaders_use(inputs->shaders, pass->programs[inputs->mode][LIST_FAR]);
    glActiveTexture(GL_TEXTURE0 + UNIT_RECORDS);
    glBindTexture(GL_TEXTURE_BUFFER, pass->records);
    for (size_t first = 0; first < slots; first += window) {
        const size_t count = slots - first < window ? slots - first : window;
        glTexBufferRange(GL_TEXTURE_BUFFER, GL_RGB32UI, inputs->blades->id,
                         (GLintptr)(first * stride), (GLsizeiptr)(count * stride));
        glUniform2ui(UNIFORM_WINDOW, (GLuint)first, (GLuint)count);
        append_draw(inputs->append, LIST_FAR, GL_TRIANGLES, false);
    }
}

void grass_draw_blades(const GrassDraw *pass, const DrawInputs *inputs) {
    grass_draw_list(pass, inputs, LIST_FINE);
    grass_draw_list(pass, inputs, LIST_BLADE);
    draw_far_list(pass, inputs);
}

uint32_t count_triangles(const ListMeshes *meshes, const AppendCounts *counts) {
    uint32_t triangles = 0;
    for (int list = 0; list < APPEND_LISTS; list++)
        triangles += counts->items[list] * (meshes->draws[list] == DRAW_INDEXED
                                                ? meshes->vertices[list] / 3
                                                : meshes->vertices[list] - 2);
    return triangles;
}
