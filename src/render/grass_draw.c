#include "render/grass_draw.h"

#include "base/memory.h"
#include "shared/bindings.h"
#include "shared/grass.h"

void blade_attributes(void) {
    static const struct {
        GLint size;
        GLenum type;
        GLuint offset;
    } ATTRIBUTES[] = {
        {3, GL_FLOAT, offsetof(Blade, x)},
        {2, GL_HALF_FLOAT, offsetof(Blade, size)},
        {2, GL_HALF_FLOAT, offsetof(Blade, bend)},
        {4, GL_BYTE, offsetof(Blade, facing)},
        {4, GL_UNSIGNED_BYTE, offsetof(Blade, colour)},
        {4, GL_UNSIGNED_BYTE, offsetof(Blade, light)},
        {4, GL_UNSIGNED_BYTE, offsetof(Blade, form)},
    };
    for (GLuint i = 0; i < COUNT_OF(ATTRIBUTES); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribFormat(i, ATTRIBUTES[i].size, ATTRIBUTES[i].type, GL_TRUE,
                             ATTRIBUTES[i].offset);
        glVertexAttribBinding(i, 0);
    }
    glVertexBindingDivisor(0, 1);
}

GrassDraw grass_draw_create(Gpu *gpu) {
    GrassDraw pass = {0};
    pass.programs[LIST_FINE] = program_declare(gpu, &(ProgramDesc){.vertex = "fine_blade.vert",
                                                                   .fragment = "fine_blade.frag",
                                                                   .unless = FEATURE_TUFTS});
    for (int list = LIST_BLADE; list <= LIST_FAR; list++)
        pass.programs[list] = program_declare(gpu, &(ProgramDesc){.vertex = "blade.vert",
                                                                  .fragment = "blade.frag",
                                                                  .variant = list,
                                                                  .unless = FEATURE_TUFTS});
    pass.programs[LIST_HEAD] = program_declare(
        gpu,
        &(ProgramDesc){.vertex = "head.vert", .fragment = "head.frag", .needs = FEATURE_PLANTS});
    glGenVertexArrays(1, &pass.array);
    glBindVertexArray(pass.array);
    blade_attributes();
    return pass;
}

void grass_draw_destroy(GrassDraw *pass) {
    glDeleteVertexArrays(1, &pass->array);
}

ListMeshes grass_draw_meshes(void) {
    return (ListMeshes){
        .vertices = {[LIST_FINE] = 6, [LIST_BLADE] = 6, [LIST_FAR] = 3, [LIST_HEAD] = 4}};
}

static void draw_list(const GrassDraw *pass, const Buffer *blades, const Append *append, int list) {
    glBindVertexArray(pass->array);
    glBindVertexBuffer(0, blades->id, 0, sizeof(Blade));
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

void grass_draw_blades(const GrassDraw *pass, const Buffer *blades, const Append *append) {
    draw_cut_list(pass, blades, append, LIST_FINE);
    draw_list(pass, blades, append, LIST_BLADE);
    draw_list(pass, blades, append, LIST_FAR);
}

void grass_draw_heads(const GrassDraw *pass, const Buffer *blades, const Append *append) {
    draw_cut_list(pass, blades, append, LIST_HEAD);
}

uint32_t count_triangles(const ListMeshes *meshes, const AppendCounts *counts) {
    uint32_t triangles = 0;
    for (int list = 0; list < APPEND_LISTS; list++)
        triangles += counts->items[list] * (meshes->indexed[list] ? meshes->vertices[list] / 3
                                                                  : meshes->vertices[list] - 2);
    return triangles;
}
