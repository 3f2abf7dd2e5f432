#include "demo/props/mesh.h"

#include "io/files/memory.h"

void mesh_clear(Mesh *mesh) {
    mesh->vertex_count = mesh->index_count = mesh->piece_count = 0;
}

void mesh_destroy(Mesh *mesh) {
    free(mesh->vertices);
    free(mesh->indices);
    free(mesh->pieces);
    *mesh = (Mesh){0};
}

void mesh_end_piece(Mesh *mesh, unsigned flags) {
    const MeshPiece *last = mesh->piece_count ? &mesh->pieces[mesh->piece_count - 1] : NULL;
    const uint32_t first = last ? last->first_index + last->index_count : 0;
    if (first == mesh->index_count) return;
    const vec3s start = mesh->vertices[mesh->indices[first]].position;
    Box bounds = {start, start};
    for (size_t i = first; i < mesh->index_count; i++) {
        const vec3s position = mesh->vertices[mesh->indices[i]].position;
        bounds = (Box){glms_vec3_minv(bounds.low, position), glms_vec3_maxv(bounds.high, position)};
    }
    mesh->pieces =
        reserve(mesh->pieces, &mesh->piece_capacity, mesh->piece_count + 1, sizeof *mesh->pieces);
    mesh->pieces[mesh->piece_count++] =
        (MeshPiece){first, (uint32_t)mesh->index_count - first, bounds, flags};
}

uint32_t mesh_vertex(Mesh *mesh, vec3s position, vec3s normal, Paint paint) {
    mesh->vertices = reserve(mesh->vertices, &mesh->vertex_capacity, mesh->vertex_count + 1,
                             sizeof *mesh->vertices);
    normal = glms_vec3_scale_as(normal, INT8_MAX);
    mesh->vertices[mesh->vertex_count] =
        (MeshVertex){position,
                     {(int8_t)normal.x, (int8_t)normal.y, (int8_t)normal.z},
                     (int8_t)(byte_from_unit(paint.translucency) / 2),
                     {byte_from_unit(paint.colour.x), byte_from_unit(paint.colour.y),
                      byte_from_unit(paint.colour.z)},
                     byte_from_unit(paint.occlusion)};
    return (uint32_t)mesh->vertex_count++;
}

void mesh_triangle(Mesh *mesh, uint32_t a, uint32_t b, uint32_t c) {
    mesh->indices =
        reserve(mesh->indices, &mesh->index_capacity, mesh->index_count + 3, sizeof *mesh->indices);
    mesh->indices[mesh->index_count++] = a;
    mesh->indices[mesh->index_count++] = b;
    mesh->indices[mesh->index_count++] = c;
}

void mesh_join_rings(Mesh *mesh, int rings, int sides) {
    const uint32_t count = (uint32_t)sides, end = (uint32_t)mesh->vertex_count;
    for (uint32_t ring = end - (uint32_t)rings * count; ring + count < end; ring += count)
        for (uint32_t side = 0; side < count; side++) {
            const uint32_t here = ring + side, next = ring + (side + 1) % count;
            mesh_triangle(mesh, here, next, next + count);
            mesh_triangle(mesh, here, next + count, here + count);
        }
}

void mesh_quad(Mesh *mesh, vec3s a, vec3s b, vec3s c, vec3s d, Paint paint) {
    const vec3s normal = glms_vec3_cross(glms_vec3_sub(c, a), glms_vec3_sub(d, b));
    const uint32_t first = mesh_vertex(mesh, a, normal, paint);
    mesh_vertex(mesh, b, normal, paint);
    mesh_vertex(mesh, c, normal, paint);
    mesh_vertex(mesh, d, normal, paint);
    mesh_triangle(mesh, first, first + 1, first + 2);
    mesh_triangle(mesh, first, first + 2, first + 3);
}

void mesh_box(Mesh *mesh, vec3s centre, mat3s axes, Paint paint) {
    static const int FACES[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    vec3s corners[8];
    for (int i = 0; i < 8; i++) {
        const vec3s signs = {{i & 1 ? 1.0f : -1.0f, i & 2 ? 1.0f : -1.0f, i & 4 ? 1.0f : -1.0f}};
        corners[i] = glms_vec3_add(centre, glms_mat3_mulv(axes, signs));
    }
    for (int i = 0; i < 6; i++)
        mesh_quad(mesh, corners[FACES[i][0]], corners[FACES[i][1]], corners[FACES[i][2]],
                  corners[FACES[i][3]], paint);
}

// The circle of an ellipsoid at a latitude, with its poles on the third axis.
static void add_ring(Mesh *mesh, vec3s centre, mat3s axes, float latitude, int sides, Paint paint) {
    const mat3s normals = {.col = {glms_vec3_crossn(axes.col[1], axes.col[2]),
                                   glms_vec3_crossn(axes.col[2], axes.col[0]),
                                   glms_vec3_crossn(axes.col[0], axes.col[1])}};
    vec3s stretch;
    for (int axis = 0; axis < 3; axis++)
        stretch.raw[axis] = 1 / (glms_vec3_norm(axes.col[axis]) + 1e-6f);
    const float across = cosf(latitude), along = sinf(latitude);
    for (int side = 0; side < sides; side++) {
        const float angle = 2 * GLM_PIf * (float)side / (float)sides;
        const vec3s unit = {{across * cosf(angle), across * sinf(angle), along}};
        mesh_vertex(mesh, glms_vec3_add(centre, glms_mat3_mulv(axes, unit)),
                    glms_mat3_mulv(normals, glms_vec3_mul(unit, stretch)), paint);
    }
}

void mesh_ellipsoid(Mesh *mesh, vec3s centre, mat3s axes, int sides, Paint paint) {
    const int bands = (sides + 1) / 2 + 1;
    for (int ring = 0; ring <= bands; ring++)
        add_ring(mesh, centre, axes, GLM_PIf * ((float)ring / (float)bands - 0.5f), sides, paint);
    mesh_join_rings(mesh, bands + 1, sides);
}

// Unit axes with the third along `direction`, and the first as near `across` as that allows.
static mat3s axes_along(vec3s direction, vec3s across) {
    direction = glms_vec3_norm2(direction) > 0 ? glms_vec3_normalize(direction) : GLMS_YUP;
    vec3s second = glms_vec3_cross(direction, across);
    if (glms_vec3_norm2(second) < 0.01f)
        second = glms_vec3_cross(direction, fabsf(direction.y) < 0.7f ? GLMS_YUP : GLMS_ZUP);
    second = glms_vec3_normalize(second);
    return (mat3s){.col = {glms_vec3_cross(second, direction), second, direction}};
}

void mesh_tube(Mesh *mesh, const Joint *joints, int count, int sides, Paint paint) {
    vec3s across = GLMS_XUP;
    for (int i = 0; i < count; i++) {
        const Joint *before = &joints[i > 0 ? i - 1 : i],
                    *after = &joints[i + 1 < count ? i + 1 : i];
        const mat3s axes = axes_along(glms_vec3_sub(after->centre, before->centre), across);
        add_ring(mesh, joints[i].centre, glms_mat3_scale(axes, joints[i].radius), 0, sides, paint);
        across = axes.col[0];
    }
    mesh_join_rings(mesh, count, sides);
}

void mesh_limb(Mesh *mesh, Joint from, Joint to, int sides, Paint paint) {
    static const float LATITUDES[] = {-GLM_PI_2f, -0.7f, 0, 0, 0.7f, GLM_PI_2f};
    const mat3s axes = axes_along(glms_vec3_sub(to.centre, from.centre), GLMS_XUP);
    for (size_t ring = 0; ring < COUNT_OF(LATITUDES); ring++) {
        const Joint end = ring < COUNT_OF(LATITUDES) / 2 ? from : to;
        add_ring(mesh, end.centre, glms_mat3_scale(axes, end.radius), LATITUDES[ring], sides,
                 paint);
    }
    mesh_join_rings(mesh, COUNT_OF(LATITUDES), sides);
}
