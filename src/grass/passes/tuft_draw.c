#include "grass/passes/tuft_draw.h"

#include "grass/field/tuft.h"
#include "grass/shared/bindings.h"
#include "grass/shared/grass.h"
#include "grass/shared/tuft.h"

enum { MESH_BINDING = 1 };

static Program *declare(Gpu *gpu, int list, int mode) {
    return program_declare(gpu, &(ProgramDesc){"grass/tuft.vert", "grass/tuft.frag",
                                               .variant = list, .mode = mode,
                                               .needs = FEATURE_TUFTS | needs_of_mode(mode)});
}

TuftDraw tuft_draw_create(Gpu *gpu) {
    TuftDraw pass = {.vertices = {.label = "tuft vertices"},
                     .near_indices = {.label = "tuft indices"},
                     .far_indices = {.label = "far tuft indices"}};
    for (int mode = 0; mode < MODES; mode++) {
        pass.near_programs[mode] = declare(gpu, LIST_BLADE, mode);
        if (mode != MODE_SURVEY) pass.far_programs[mode] = declare(gpu, LIST_FAR, mode);
    }
    return pass;
}

static void mesh_attribute(GLuint index, GLint size, GLuint offset) {
    glEnableVertexAttribArray(index);
    glVertexAttribFormat(index, size, GL_FLOAT, GL_FALSE, offset);
    glVertexAttribBinding(index, MESH_BINDING);
}

static void upload_mesh(Gpu *gpu, TuftDraw *pass) {
    const TuftMesh mesh = tuft_mesh();
    buffer_write(gpu, &pass->vertices, mesh.vertices, sizeof mesh.vertices);
    buffer_write(gpu, &pass->near_indices, mesh.indices, sizeof mesh.indices);
    buffer_write(gpu, &pass->far_indices, mesh.far_indices, sizeof mesh.far_indices);
    glGenVertexArrays(1, &pass->array);
    glBindVertexArray(pass->array);
    mesh_attribute(TUFT_CARD, 4, offsetof(TuftVertex, x));
    mesh_attribute(TUFT_STANCE, 4, offsetof(TuftVertex, across_x));
    mesh_attribute(TUFT_FAR_CARD, 3, offsetof(TuftVertex, far_x));
    glBindVertexBuffer(MESH_BINDING, pass->vertices.id, 0, sizeof(TuftVertex));
}

static void upload_maps(Gpu *gpu, TuftDraw *pass, const TuftMaps *maps) {
    pass->normals = texture_from_image(gpu, "tuft normals", &maps->normals, FILTER_MIPMAP, false);
    pass->colour = texture_from_image(gpu, "tuft colour", &maps->levels[0], FILTER_MIPMAP, false);
    for (int level = 1; level < maps->level_count; level++)
        texture_write_level(&pass->colour, level, maps->levels[level].pixels);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, maps->level_count - 1);
}

void tuft_draw_upload(Gpu *gpu, TuftDraw *pass, const TuftMaps *maps) {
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

void tuft_draw_list(const TuftDraw *pass, const DrawInputs *inputs, int list) {
    const bool is_far = list == LIST_FAR;
    texture_bind(&pass->colour, UNIT_TUFT_COLOUR);
    texture_bind(&pass->normals, UNIT_TUFT_NORMALS);
    bind_records(pass->array, inputs);
    use_alpha_to_coverage(inputs, true);
    shaders_use(inputs->shaders, (is_far ? pass->far_programs : pass->near_programs)[inputs->mode]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, is_far ? pass->far_indices.id : pass->near_indices.id);
    append_draw(inputs->append, list, GL_TRIANGLES, true);
}

// Tufts are not cut to a curve, so the plan leaves LIST_FINE empty.
void tuft_draw(const TuftDraw *pass, const DrawInputs *inputs) {
    tuft_draw_list(pass, inputs, LIST_BLADE);
    tuft_draw_list(pass, inputs, LIST_FAR);
}
