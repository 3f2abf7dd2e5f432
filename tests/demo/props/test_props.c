#include "support/test.h"

#include "demo/props/props.h"
#include "io/files/memory.h"
#include "io/scene/hills.h"

#include <string.h>

typedef struct {
    Settings settings;
    Heightfield ground;
    Mesh mesh;
} Bench;

static int open_bench(void **state) {
    Bench *bench = *state = allocate(1, sizeof *bench);
    settings_default(&bench->settings);
    bench->ground = hills_generate((vec2s){{200, 200}}, 12, 60, 1, (Jobs){0});
    return 0;
}

static int close_bench(void **state) {
    Bench *bench = *state;
    mesh_destroy(&bench->mesh);
    heightfield_destroy(&bench->ground);
    free(bench);
    return 0;
}

// Returns the bounds of all that was built.
static Box build(Bench *bench) {
    Error error = {0};
    mesh_clear(&bench->mesh);
    assert_succeeds(props_build(&bench->settings, &bench->ground, &bench->mesh, &error), error);
    assert_true(bench->mesh.piece_count > 0);
    Box box = bench->mesh.pieces[0].bounds;
    for (size_t i = 0; i < bench->mesh.piece_count; i++)
        box = (Box){glms_vec3_minv(box.low, bench->mesh.pieces[i].bounds.low),
                    glms_vec3_maxv(box.high, bench->mesh.pieces[i].bounds.high)};
    return box;
}

static float altitude(const Bench *bench, size_t vertex) {
    const vec3s at = bench->mesh.vertices[vertex].position;
    return at.y - heightfield_height(&bench->ground, at.x, at.z);
}

// Positive only if the triangles face outwards. Each must also agree with its normals.
static float enclosed_volume(const Mesh *mesh) {
    float volume = 0;
    for (size_t i = 0; i < mesh->index_count; i += 3) {
        const MeshVertex *first = &mesh->vertices[mesh->indices[i]];
        const vec3s a = first->position, b = mesh->vertices[mesh->indices[i + 1]].position,
                    c = mesh->vertices[mesh->indices[i + 2]].position;
        const vec3s face = glms_vec3_cross(glms_vec3_sub(b, a), glms_vec3_sub(c, a));
        const vec3s normal = {{first->normal[0], first->normal[1], first->normal[2]}};
        assert_true(glms_vec3_dot(face, normal) > -1e-3f);
        volume += glms_vec3_dot(a, face) / 6;
    }
    return volume;
}

static void shapes_are_closed_and_face_outwards(void **state) {
    Mesh *mesh = &((Bench *)*state)->mesh;
    const mat3s axes = {.col = {{{1, 0, 0}}, {{0, 2, 0}}, {{0, 0, 3}}}};
    mesh_box(mesh, GLMS_VEC3_ONE, axes, (Paint){0});
    assert_near(enclosed_volume(mesh), 48, 1e-3f);
    mesh_clear(mesh);
    mesh_ellipsoid(mesh, GLMS_VEC3_ONE, axes, 40, (Paint){0});
    assert_near(enclosed_volume(mesh), 8 * GLM_PIf, 0.5f);
    for (int axis = 0; axis < 3; axis++) {
        mesh_clear(mesh);
        mesh_limb(mesh, (Joint){GLMS_VEC3_ZERO, 1}, (Joint){axes.col[axis], 1}, 40, (Paint){0});
        assert_near(enclosed_volume(mesh), ((float)axis + 1 + 4.0f / 3) * GLM_PIf, 0.8f);
    }
}

static void refilling_a_mesh_keeps_its_memory(void **state) {
    Bench *bench = *state;
    bench->settings.prop[0].kind = PROP_GOAL;
    build(bench);
    const Mesh before = bench->mesh;
    mesh_clear(&bench->mesh);
    assert_int_equal(bench->mesh.vertex_capacity, before.vertex_capacity);
    build(bench);
    assert_ptr_equal(bench->mesh.vertices, before.vertices);
    assert_int_equal(bench->mesh.index_count, before.index_count);
}

static void every_kind_stands_on_the_ground_at_any_size(void **state) {
    static const float SIZES[] = {0, 1e-6f, 500};
    Bench *bench = *state;
    PropSettings *prop = &bench->settings.prop[0];
    *prop = (PropSettings){.position = {{20, -30}}, .count = 1, .detail = 0.2f, .crowd = 0.1f};
    for (prop->kind = PROP_BOX; prop->kind <= PROP_FLOODLIGHT; prop->kind++)
        for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
            prop->size = glms_vec3_broadcast(SIZES[size]);
            build(bench);
            const Mesh *mesh = &bench->mesh;
            Range range = {1e9f, -1e9f};
            for (size_t i = 0; i < mesh->vertex_count; i++) {
                assert_true(glms_vec3_isvalid(mesh->vertices[i].position));
                range.low = glm_min(range.low, altitude(bench, i));
                range.high = glm_max(range.high, altitude(bench, i));
            }
            assert_true(range.low < 1e-3f && range.high > 0);
            const MeshPiece *last = &mesh->pieces[mesh->piece_count - 1];
            assert_int_equal(last->first_index + last->index_count, mesh->index_count);
        }
}

static void a_fence_follows_the_ground_along_its_yaw(void **state) {
    Bench *bench = *state;
    PropSettings *prop = &bench->settings.prop[0];
    prop->kind = PROP_FENCE;
    prop->size.x = 120;
    prop->yaw = 90;
    const Box box = build(bench);
    assert_near(box.high.z - box.low.z, 120, 1);
    assert_true(box.high.x - box.low.x < 1 && box.high.y - box.low.y > 4);
    for (size_t i = 0; i < bench->mesh.vertex_count; i++)
        assert_near(altitude(bench, i), 0.45f, 1.15f);
}

static void a_goal_has_a_regulation_mouth(void **state) {
    Bench *bench = *state;
    heightfield_destroy(&bench->ground);
    bench->ground = hills_generate((vec2s){{200, 200}}, 0, 60, 1, (Jobs){0});
    bench->settings.prop[0].kind = PROP_GOAL;
    build(bench);
    float half_width = 1e9f, height = 1e9f;
    for (size_t i = 0; i < bench->mesh.vertex_count; i++) {
        const vec3s at = bench->mesh.vertices[i].position;
        if (fabsf(at.z) > 0.001f) continue;
        if (at.y < 1) half_width = glm_min(half_width, fabsf(at.x));
        if (at.y > 2.43f) height = glm_min(height, at.y);
    }
    assert_near(2 * half_width, 7.32f, 0.005f);
    assert_near(height, 2.44f, 0.005f);
}

static void a_scatter_is_seeded_cheap_and_on_the_terrain(void **state) {
    Bench *bench = *state;
    PropSettings *prop = &bench->settings.prop[0];
    prop->kind = PROP_TREE;
    prop->count = 300;
    prop->spread = (vec2s){{150, 20}};
    const Box box = build(bench);
    assert_in_range(bench->mesh.piece_count, 200, 270);
    assert_true(bench->mesh.index_count / 3 < 100 * bench->mesh.piece_count);
    assert_near(box.high.x, 105, 15);
    assert_near(box.high.z, 25, 12);
    assert_true(glms_vec3_eqv(build(bench).high, box.high));
    prop->seed++;
    assert_false(glms_vec3_eqv(build(bench).high, box.high));
}

static void too_many_triangles_are_refused(void **state) {
    Bench *bench = *state;
    bench->settings.prop[2].kind = PROP_STAND;
    bench->settings.prop[2].count = 1000;
    Error error = {0};
    assert_false(props_build(&bench->settings, &bench->ground, &bench->mesh, &error));
    assert_non_null(strstr(error.text, "[prop3]"));
}

#define bench_test(test) cmocka_unit_test_setup_teardown(test, open_bench, close_bench)

int main(void) {
    const struct CMUnitTest tests[] = {
        bench_test(shapes_are_closed_and_face_outwards),
        bench_test(refilling_a_mesh_keeps_its_memory),
        bench_test(every_kind_stands_on_the_ground_at_any_size),
        bench_test(a_fence_follows_the_ground_along_its_yaw),
        bench_test(a_goal_has_a_regulation_mouth),
        bench_test(a_scatter_is_seeded_cheap_and_on_the_terrain),
        bench_test(too_many_triangles_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
