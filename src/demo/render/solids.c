#include "demo/render/solids.h"

#include <string.h>

// Which pieces to draw: those in a volume whose flags, under a mask, are the wanted ones.
typedef struct {
    const Frustum *volume; // NULL for everywhere
    unsigned mask, wanted;
} Selection;

unsigned solids_features(const RenderSettings *settings, const Mesh *props, bool has_actors) {
    if (props->piece_count == 0 && !has_actors) return 0;
    return WITH_SOLIDS | (settings->shadows ? WITH_SHADOWS : 0);
}

Solids solids_create(Gpu *gpu) {
    Solids solids = {.props = {.vertices.label = "props", .indices.label = "prop indices"},
                     .actors = {.vertices.label = "actors", .indices.label = "actor indices"}};
    for (int variant = 0; variant < SOLID_VARIANTS; variant++)
        solids.programs[variant] =
            program_declare(gpu, &(ProgramDesc){.vertex = "demo/solid.vert",
                                                .fragment = "demo/solid.frag",
                                                .variant = variant,
                                                .needs = WITH_SOLIDS});
    glGenVertexArrays(1, &solids.array);
    glBindVertexArray(solids.array);
    glVertexAttribFormat(0, 3, GL_FLOAT, GL_FALSE, offsetof(MeshVertex, position));
    glVertexAttribFormat(1, 4, GL_BYTE, GL_TRUE, offsetof(MeshVertex, normal));
    glVertexAttribFormat(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, offsetof(MeshVertex, colour));
    for (GLuint attribute = 0; attribute < 3; attribute++) {
        glEnableVertexAttribArray(attribute);
        glVertexAttribBinding(attribute, 0);
    }
    return solids;
}

static void release(Gpu *gpu, GpuMesh *mesh) {
    buffer_destroy(gpu, &mesh->vertices);
    buffer_destroy(gpu, &mesh->indices);
    free(mesh->pieces);
    *mesh = (GpuMesh){.vertices = mesh->vertices, .indices = mesh->indices};
}

void solids_destroy(Gpu *gpu, Solids *solids) {
    glDeleteVertexArrays(1, &solids->array);
    release(gpu, &solids->props);
    release(gpu, &solids->actors);
}

static void upload(Gpu *gpu, GpuMesh *to, const Mesh *from) {
    to->piece_count = from->piece_count;
    if (from->piece_count == 0) return;
    to->pieces = reserve(to->pieces, &to->piece_capacity, from->piece_count, sizeof *to->pieces);
    memcpy(to->pieces, from->pieces, from->piece_count * sizeof *to->pieces);
    buffer_write(gpu, &to->vertices, from->vertices, from->vertex_count * sizeof *from->vertices);
    buffer_write(gpu, &to->indices, from->indices, from->index_count * sizeof *from->indices);
}

void solids_update(Gpu *gpu, Solids *solids, const Mesh *props, Rebuild rebuilt) {
    if (!(rebuilt & REBUILD_PROPS)) return;
    release(gpu, &solids->props);
    upload(gpu, &solids->props, props);
}

void solids_set_actors(Gpu *gpu, Solids *solids, const Mesh *actors) {
    upload(gpu, &solids->actors, actors);
}

static bool is_selected(const MeshPiece *piece, Selection selection) {
    const Box swaying = {glms_vec3_subs(piece->bounds.low, LEAF_SWAY),
                         glms_vec3_adds(piece->bounds.high, LEAF_SWAY)};
    return (piece->flags & selection.mask) == selection.wanted &&
           (!selection.volume ||
            frustum_touches_box(selection.volume, swaying, &(unsigned){ALL_PLANES}));
}

// Selected pieces that follow one another go in one call.
static void draw_runs(const GpuMesh *mesh, Selection selection) {
    size_t run = 0;
    for (size_t i = 0; i <= mesh->piece_count; i++) {
        if (i < mesh->piece_count && is_selected(&mesh->pieces[i], selection)) continue;
        if (run < i) {
            const MeshPiece *last = &mesh->pieces[i - 1];
            const uint32_t first = mesh->pieces[run].first_index;
            glDrawElements(GL_TRIANGLES, (GLsizei)(last->first_index + last->index_count - first),
                           GL_UNSIGNED_INT, buffer_offset(first * sizeof(uint32_t)));
        }
        run = i + 1;
    }
}

static void draw_mesh(const Solids *solids, const GpuMesh *mesh, Selection selection) {
    if (mesh->piece_count == 0) return;
    glBindVertexArray(solids->array);
    glBindVertexBuffer(0, mesh->vertices.id, 0, sizeof(MeshVertex));
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices.id);
    selection.mask |= PIECE_TWO_SIDED;
    glEnable(GL_CULL_FACE);
    draw_runs(mesh, selection);
    glDisable(GL_CULL_FACE);
    selection.wanted |= PIECE_TWO_SIDED;
    draw_runs(mesh, selection);
}

void solids_draw(const Solids *solids, const Frame *frame) {
    const View view = frame_cull_view(frame);
    const Frustum frustum = view_frustum(&view, frame->far_plane);
    const Frustum *volume = view.planes ? &frustum : NULL;
    for (unsigned finish = 0; finish < SOLID_VARIANTS; finish++) {
        if (finish == SOLID_LEAVES) glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
        program_use(solids->programs[finish]);
        draw_mesh(solids, &solids->actors, (Selection){volume, PIECE_FINISH, finish});
        draw_mesh(solids, &solids->props, (Selection){volume, PIECE_FINISH, finish});
    }
    glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
}

void solids_draw_casters(const Solids *solids, const GpuMesh *mesh, const Frustum *volume) {
    draw_mesh(solids, mesh, (Selection){volume, PIECE_NO_SHADOW, 0});
}
