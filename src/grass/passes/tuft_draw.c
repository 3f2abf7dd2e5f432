#include "grass/passes/tuft_draw.h"

#include "grass/field/tuft.h"
#include "grass/passes/draw.h"
#include "grass/shared/bindings.h"
#include "grass/shared/grass.h"
#include "grass/shared/tuft.h"

enum { FIRST_ATTRIBUTE = RECORD_THIRDS, MESH_BINDING = 1 };

static Program *declare(Gpu *gpu, int list) {
    return program_declare(gpu, &(ProgramDesc){.vertex = "grass/tuft.vert",
                                               .fragment = "grass/tuft.frag",
                                               .variant = list,
                                               .needs = FEATURE_TUFTS});
}

TuftDraw tuft_draw_create(Gpu *gpu) {
    return (TuftDraw){.near_program = declare(gpu, LIST_BLADE),
                      .far_program = declare(gpu, LIST_FAR),
                      .vertices = {.label = "tuft vertices"},
                      .near_indices = {.label = "tuft indices"},
                      .far_indices = {.label = "far tuft indices"}};
}

static void mesh_attribute(GLuint index, GLint size, GLuint offset) {
    glEnableVertexAttribArray(FIRST_ATTRIBUTE + index);
    glVertexAttribFormat(FIRST_ATTRIBUTE + index, size, GL_FLOAT, GL_FALSE, offset);
    glVertexAttribBinding(FIRST_ATTRIBUTE + index, MESH_BINDING);
}

static void upload_mesh(Gpu *gpu, TuftDraw *pass) {
    const TuftMesh mesh = tuft_mesh();
    buffer_write(gpu, &pass->vertices, mesh.vertices, sizeof mesh.vertices);
    buffer_write(gpu, &pass->near_indices, mesh.indices, sizeof mesh.indices);
    buffer_write(gpu, &pass->far_indices, mesh.far_indices, sizeof mesh.far_indices);
    glGenVertexArrays(1, &pass->array);
    glBindVertexArray(pass->array);
    blade_attributes();
    mesh_attribute(0, 4, offsetof(TuftVertex, x));
    mesh_attribute(1, 4, offsetof(TuftVertex, across_x));
    mesh_attribute(2, 3, offsetof(TuftVertex, far_x));
    glBindVertexBuffer(MESH_BINDING, pass->vertices.id, 0, sizeof(TuftVertex));
}

static void upload_maps(Gpu *gpu, TuftDraw *pass, const TuftMaps *maps) {
    pass->normals = texture_from_image(gpu, "tuft normals", &maps->normals, FILTER_MIPMAP, false);
    pass->colour = texture_from_image(gpu, "tuft colour", &maps->levels[0], FILTER_MIPMAP, false);
    for (int level = 1; level < maps->level_count; level++)
        texture_write_rows(&pass->colour, level, 0, maps->levels[level].height,
                           maps->levels[level].pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, maps->level_count - 1);
    pass->colour_scale = glms_vec3_div(glms_vec3_one(), glms_vec3_adds(maps->mean, 1e-3f));
}

void tuft_draw_update(Gpu *gpu, TuftDraw *pass, const TuftMaps *maps, Rebuild rebuilt) {
    if (!(rebuilt & REBUILD_TUFT)) return;
    tuft_draw_destroy(gpu, pass);
    if (maps->level_count == 0) return;
    upload_mesh(gpu, pass);
    upload_maps(gpu, pass, maps);
}

void tuft_draw_destroy(Gpu *gpu, TuftDraw *pass) {
    glDeleteVertexArrays(1, &pass->array);
    pass->array = 0;
    buffer_destroy(gpu, &pass->vertices);
    buffer_destroy(gpu, &pass->near_indices);
    buffer_destroy(gpu, &pass->far_indices);
    texture_destroy(gpu, &pass->colour);
    texture_destroy(gpu, &pass->normals);
}

ListMeshes tuft_draw_meshes(void) {
    ListMeshes meshes = grass_draw_meshes();
    meshes.vertices[LIST_BLADE] = TUFT_INDICES;
    meshes.vertices[LIST_FAR] = TUFT_FAR_INDICES;
    meshes.draws[LIST_BLADE] = meshes.draws[LIST_FAR] = DRAW_INDEXED;
    return meshes;
}

static void draw_list(const TuftDraw *pass, const Append *append, int list) {
    const bool is_far = list == LIST_FAR;
    program_use(is_far ? pass->far_program : pass->near_program);
    glUniform3fv(TUFT_COLOUR_SCALE, 1, pass->colour_scale.raw);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, is_far ? pass->far_indices.id : pass->near_indices.id);
    append_draw(append, list, GL_TRIANGLES, true);
}

// Tufts are not cut to a curve, so the plan leaves LIST_FINE empty.
void tuft_draw(const TuftDraw *pass, const Buffer *blades, const Append *append) {
    texture_bind(&pass->colour, UNIT_PASS);
    texture_bind(&pass->normals, TUFT_NORMALS_UNIT);
    glBindVertexArray(pass->array);
    glBindVertexBuffer(0, blades->id, 0, sizeof(BladeRecord));
    glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
    draw_list(pass, append, LIST_BLADE);
    draw_list(pass, append, LIST_FAR);
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}
