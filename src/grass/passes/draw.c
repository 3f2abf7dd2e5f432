#include "grass/passes/draw.h"

#include "grass/shared/bindings.h"
#include "grass/shared/grass.h"

void blade_attributes(void) {
    for (GLuint third = 0; third < RECORD_THIRDS; third++) {
        glEnableVertexAttribArray(third);
        glVertexAttribIFormat(third, 3, GL_UNSIGNED_INT,
                              third * (GLuint)sizeof(BladeRecord) / RECORD_THIRDS);
        glVertexAttribBinding(third, 0);
    }
    glVertexBindingDivisor(0, 1);
}

GrassDraw grass_draw_create(Gpu *gpu) {
    GrassDraw pass = {.window = gpu->limits.buffer_texels / RECORD_THIRDS / GPU_ALIGNMENT *
                                GPU_ALIGNMENT};
    pass.programs[LIST_FINE] =
        program_declare(gpu, &(ProgramDesc){.vertex = "grass/fine_blade.vert",
                                            .fragment = "grass/fine_blade.frag",
                                            .unless = FEATURE_TUFTS});
    for (int list = LIST_BLADE; list <= LIST_FAR; list++)
        pass.programs[list] = program_declare(gpu, &(ProgramDesc){.vertex = "grass/blade.vert",
                                                                  .fragment = "grass/blade.frag",
                                                                  .variant = list,
                                                                  .unless = FEATURE_TUFTS});
    pass.programs[LIST_HEAD] = program_declare(gpu, &(ProgramDesc){.vertex = "grass/head.vert",
                                                                   .fragment = "grass/head.frag",
                                                                   .needs = FEATURE_PLANTS});
    glGenVertexArrays(1, &pass.array);
    glBindVertexArray(pass.array);
    blade_attributes();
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

static void draw_list(const GrassDraw *pass, const Buffer *blades, const Append *append, int list) {
    glBindVertexArray(pass->array);
    glBindVertexBuffer(0, blades->id, 0, sizeof(BladeRecord));
    program_use(pass->programs[list]);
    append_draw(append, list, GL_TRIANGLE_STRIP, false);
}

// For the lists whose outlines are cut in the fragment shader.
static void draw_cut_list(const GrassDraw *pass, const Buffer *blades, const Append *append,
                          int list) {
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    draw_list(pass, blades, append, list);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

// A buffer texture may be limited to 65536 texels, so a larger buffer is read a window at a time.
static void draw_far_list(const GrassDraw *pass, const Buffer *blades, const Append *append) {
    const size_t slots = blades->bytes / sizeof(BladeRecord);
    glBindVertexArray(pass->array); // unread, but the core profile draws nothing without one
    program_use(pass->programs[LIST_FAR]);
    glActiveTexture(GL_TEXTURE0 + UNIT_PASS);
    glBindTexture(GL_TEXTURE_BUFFER, pass->records);
    for (size_t first = 0; first < slots; first += pass->window) {
        const size_t count = slots - first < pass->window ? slots - first : pass->window;
        glTexBufferRange(GL_TEXTURE_BUFFER, GL_RGB32UI, blades->id,
                         (GLintptr)(first * sizeof(BladeRecord)),
                         (GLsizeiptr)(count * sizeof(BladeRecord)));
        glUniform2ui(GRASS_WINDOW, (GLuint)first, (GLuint)count);
        append_draw(append, LIST_FAR, GL_TRIANGLES, false);
    }
}

void grass_draw_blades(const GrassDraw *pass, const Buffer *blades, const Append *append) {
    draw_cut_list(pass, blades, append, LIST_FINE);
    draw_list(pass, blades, append, LIST_BLADE);
    draw_far_list(pass, blades, append);
}

void grass_draw_heads(const GrassDraw *pass, const Buffer *blades, const Append *append) {
    draw_cut_list(pass, blades, append, LIST_HEAD);
}

uint32_t count_triangles(const ListMeshes *meshes, const AppendCounts *counts) {
    uint32_t triangles = 0;
    for (int list = 0; list < APPEND_LISTS; list++)
        triangles += counts->items[list] * (meshes->draws[list] == DRAW_INDEXED
                                                ? meshes->vertices[list] / 3
                                                : meshes->vertices[list] - 2);
    return triangles;
}
