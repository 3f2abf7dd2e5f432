// Frustum, quadtree, gather, sort, cap and occlusion, each against brute force.
#include "support/test.h"

#include "base/random.h"
#include "demo/world/view.h"
#include "grass/field/slopes.h"
#include "grass/plan/plan.h"
#include "io/scene/hills.h"

#include <string.h>

enum { FIELDS = 12, VIEWS = 12 };

static const float DISTANCE = 60;

static Heap heap;

// A field of one piece, centred on the origin.
typedef struct {
    Style style;
    Field field;
    Piece piece;
} Meadow;

static void replant(Meadow *meadow) {
    meadow->piece.planted = false;
    field_build(&heap, &meadow->field, &meadow->style, (Jobs){0});
    assert_true(meadow->piece.planted);
}

static void meadow_create(Meadow *meadow, const SwardGroundDesc *desc, float density) {
    *meadow = (Meadow){0};
    style_default(&meadow->style);
    meadow->style.grass.density = density;
    meadow->style.grass.distance = DISTANCE;
    meadow->style.lod.enabled = false;
    Piece *piece = &meadow->piece;
    piece_create(&heap, piece, desc, (Jobs){0});
    meadow->field.pieces = (Pieces){heap_copy(&heap, &piece, 1, sizeof(Piece *)), 1, 1};
    slopes_bake(piece, &meadow->field.pieces, area_grown((Area){0}, piece->ground.size), (Jobs){0});
    replant(meadow);
}

static void meadow_destroy(Meadow *meadow) {
    piece_destroy(&heap, &meadow->piece);
    field_destroy(&heap, &meadow->field);
}

// Hills of a random size and relief, with a density mask that leaves about half of them bare.
static void random_meadow(Meadow *meadow, uint32_t *state) {
    const float density = random_between(state, 20, 900);
    const float width = random_between(state, 30, 150), depth = random_between(state, 30, 150);
    const float relief = random_between(state, 2, 25), hill_size = random_between(state, 15, 60);
    Heightfield hills =
        hills_generate((vec2s){{width, depth}}, relief, hill_size, *state, (Jobs){0});
    uint8_t texels[11 * 7];
    for (size_t i = 0; i < sizeof texels; i++)
        texels[i] = random_unit(state) < 0.3f ? 255 : 0;
    const SwardGroundDesc desc = {.size = {width, depth},
                                  .heights = hills.heights,
                                  .columns = hills.columns,
                                  .rows = hills.rows,
                                  .masks[SWARD_DENSITY] = {texels, 11, 7, {width, depth}}};
    meadow_create(meadow, &desc, density);
    heightfield_destroy(&hills);
}

// Over or a little beside the terrain, from just above the ground to high up, facing any way.
static View random_view(const Heightfield *ground, uint32_t *state) {
    View view = {0};
    vec3s *eye = &view.camera.position;
    eye->x = ground->size.x * random_between(state, -0.55f, 0.55f);
    eye->z = ground->size.y * random_between(state, -0.55f, 0.55f);
    eye->y = heightfield_height(ground, eye->x, eye->z) + exp2f(random_between(state, -2, 5));
    view.camera.yaw = random_between(state, -GLM_PIf, GLM_PIf);
    view.camera.pitch = random_between(state, -1.5f, 0.5f);
    view.camera.fov = random_between(state, 0.2f, 2);
    view.aspect = random_between(state, 0.5f, 2.5f);
    return view;
}

static mat4s projection_of(const View *view) {
    return glms_perspective(view->camera.fov, view->aspect, 0.01f, 1000);
}

static Lens lens_of(const View *view) {
    const vec3s eye = view->camera.position;
    const mat4s turn = camera_view(&view->camera), projection = projection_of(view);
    SwardCamera camera = {.origin = {eye.x, eye.y, eye.z}, .height = 500};
    memcpy(camera.view, &turn, sizeof camera.view);
    memcpy(camera.projection, &projection, sizeof camera.projection);
    Lens lens;
    Error error = {0};
    assert_succeeds(lens_read(&lens, &camera, "camera", 0, &error), error);
    return lens;
}

static vec3s point_in(Box box, uint32_t *state) {
    vec3s point;
    for (int axis = 0; axis < 3; axis++)
        point.raw[axis] = random_between(state, box.low.raw[axis], box.high.raw[axis]);
    return point;
}

// By projecting the point, and not by planes. `margin` is a share of
// the picture.
static bool is_on_screen(const View *view, vec3s point, float depth, float margin) {
    const mat4s matrix = glms_mat4_mul(projection_of(view), camera_view(&view->camera));
    const vec4s clip =
        glms_mat4_mulv(matrix, glms_vec4(glms_vec3_sub(point, view->camera.position), 1));
    const float limit = clip.w * (1 + margin);
    return fabsf(clip.x) < limit && fabsf(clip.y) < limit && clip.w < depth * (1 + margin);
}

static void frustum_agrees_with_the_projection(void **unused) {
    (void)unused;
    uint32_t state = 1;
    const Heightfield ground = {2, 2, {{100, 100}}, (float[4]){0}, 0, 0};
    int seen = 0;
    for (int trial = 0; trial < 20000; trial++) {
        const View view = random_view(&ground, &state);
        const Lens lens = lens_of(&view);
        const vec3s point = point_in((Box){{{-60, -20, -60}}, {{60, 20, 60}}}, &state);
        // The grass's has no far plane, and the demo's has.
        const Frustum frustums[] = {lens_frustum(&lens, (double[3]){0}),
                                    view_frustum(&view, DISTANCE)};
        for (int bounded = 0; bounded < 2; bounded++) {
            const float depth = bounded ? DISTANCE : INFINITY;
            const bool touches = frustum_touches_box(&frustums[bounded], (Box){point, point},
                                                     &(unsigned){ALL_PLANES});
            if (is_on_screen(&view, point, depth, -0.001f)) assert_true(touches);
            if (!is_on_screen(&view, point, depth, 0.001f)) assert_false(touches);
            seen += bounded && touches;
        }
    }
    assert_true(seen > 500);
}

static Node leaf_under(const Quadtree *tree, float x, float z) {
    return (Node){0, (int)((x - tree->origin.x) / tree->leaf_size.x),
                  (int)((z - tree->origin.y) / tree->leaf_size.y)};
}

static bool mask_has_grass(const Mask *mask, float x, float z) {
    const Image *density = mask->levels;
    return *image_texel(density, (int)((x / mask->span.x + 0.5f) * (float)density->width),
                        (int)((z / mask->span.y + 0.5f) * (float)density->height)) > 0;
}

static vec3s random_root(const Piece *piece, uint32_t *state) {
    for (;;) {
        const float x = piece->ground.size.x * random_between(state, -0.499f, 0.499f);
        const float z = piece->ground.size.y * random_between(state, -0.499f, 0.499f);
        if (mask_has_grass(&piece->masks[SWARD_DENSITY], x, z))
            return (vec3s){{x, heightfield_height(&piece->ground, x, z), z}};
    }
}

static void every_node_bounds_the_grass_under_it(void **unused) {
    (void)unused;
    Meadow meadow;
    const Quadtree *tree = &meadow.piece.tiles;
    for (uint32_t state = 2, i = 0; i < FIELDS; i++) {
        random_meadow(&meadow, &state);
        for (int trial = 0; trial < 2000; trial++) {
            const vec3s root = random_root(&meadow.piece, &state);
            for (Node node = leaf_under(tree, root.x, root.z); node.level < tree->levels;
                 node = (Node){node.level + 1, node.x / 2, node.z / 2}) {
                Box box;
                assert_true(quadtree_box(tree, node, &box));
                assert_true(box_distance(box, root) < 1e-4f);
            }
        }
        meadow_destroy(&meadow);
    }
}

static int count_leaves(const Quadtree *tree) {
    int leaves = 0;
    Box box;
    for (int z = 0; z < quadtree_side(tree, 0); z++)
        for (int x = 0; x < quadtree_side(tree, 0); x++)
            leaves += quadtree_box(tree, (Node){0, x, z}, &box);
    return leaves;
}

static void bare_ground_has_no_leaves(void **unused) {
    (void)unused;
    // 64 m in 4 m tiles, rising one metre in four along X. A clump can draw a root over the edge,
    // so there is one more tile all round.
    float ramp[17 * 17];
    for (int i = 0; i < 17 * 17; i++)
        ramp[i] = (float)(i % 17);
    Meadow meadow;
    meadow_create(&meadow,
                  &(SwardGroundDesc){.size = {64, 64}, .heights = ramp, .columns = 17, .rows = 17},
                  300);
    const Quadtree *tree = &meadow.piece.tiles;
    GrassStyle *grass = &meadow.style.grass;
    assert_int_equal(count_leaves(tree), 18 * 18);

    grass->max_altitude = 3.5f;
    replant(&meadow);
    assert_int_equal(count_leaves(tree), 6 * 18);
    grass->max_altitude = 100;
    grass->max_slope = 5;
    replant(&meadow);
    assert_int_equal(count_leaves(tree), 0);
    grass->max_slope = 90;
    const uint8_t dot[64 * 64] = {[2 * 64 + 2] = 1};
    piece_set_mask(&heap, &meadow.piece, SWARD_DENSITY, &(SwardMask){dot, 64, 64, {64, 64}},
                   (Jobs){0});
    replant(&meadow);
    assert_int_equal(count_leaves(tree), 1);
    meadow_destroy(&meadow);
}

static bool is_listed(const TileList *list, const Meadow *meadow, vec3s root) {
    const float size = meadow->field.points.size;
    const int x = (int)floorf(root.x / size), z = (int)floorf(root.z / size);
    for (size_t i = 0; i < list->count; i++)
        if (list->tiles[i].x == x && list->tiles[i].z == z) return true;
    return false;
}

static bool is_in_sight(const Heightfield *ground, vec3s eye, vec3s point) {
    for (int step = 1; step < 400; step++) {
        const vec3s at = glms_vec3_lerp(eye, point, (float)step / 400);
        if (at.y < heightfield_height(ground, at.x, at.z)) return false;
    }
    return true;
}

// Runs `check` on the tiles gathered for many views of many fields, and adds up what it returns.
typedef size_t Check(Plan *plan, const Meadow *meadow, const View *view, uint32_t *state);

static size_t for_random_views(Check *check) {
    static Plan plan;
    Meadow meadow;
    size_t total = 0;
    for (uint32_t state = 3, i = 0; i < FIELDS; i++) {
        random_meadow(&meadow, &state);
        for (int j = 0; j < VIEWS; j++) {
            const View view = random_view(&meadow.piece.ground, &state);
            const Lens lens = lens_of(&view);
            plan_gather(&heap, &plan, &meadow.field, &meadow.style,
                        &(ViewLenses){.camera = lens, .detail = lens, .cull = lens});
            total += check(&plan, &meadow, &view, &state);
        }
        meadow_destroy(&meadow);
    }
    plan_destroy(&heap, &plan);
    plan = (Plan){0};
    return total;
}

static size_t check_gather(Plan *plan, const Meadow *meadow, const View *view, uint32_t *state) {
    const TileList *list = &plan->list;
    const Reach reach = grass_reach(&meadow->style);
    size_t on_screen = 0;
    for (int trial = 0; trial < 1000; trial++) {
        const vec3s root = random_root(&meadow->piece, state);
        const Box plant = {{{-reach.sideways, 0, -reach.sideways}},
                           {{reach.sideways, reach.up, reach.sideways}}};
        if (glms_vec3_distance(root, view->camera.position) >= DISTANCE ||
            !is_on_screen(view, glms_vec3_add(root, point_in(plant, state)), DISTANCE, 0))
            continue;
        assert_true(is_listed(list, meadow, root));
        on_screen++;
    }
    // Nor may it keep a tile that a test of that tile alone rejects.
    const Frustum frustum = view_frustum(view, DISTANCE);
    for (const Tile *tile = list->tiles; tile < list->tiles + list->count; tile++) {
        const float most = reach.sideways + 0.01f;
        const Box box = {glms_vec3_subs(tile->bounds.low, most),
                         glms_vec3_adds(tile->bounds.high, most)};
        assert_true(frustum_touches_box(&frustum, box, &(unsigned){ALL_PLANES}));
        assert_true(box_distance(tile->bounds, view->camera.position) < DISTANCE);
    }
    return on_screen;
}

static void gather_finds_all_that_is_in_view_and_no_more(void **unused) {
    (void)unused;
    assert_true(for_random_views(check_gather) > 3000);
}

static size_t check_cap(Plan *plan, const Meadow *meadow, const View *view, uint32_t *state) {
    (void)meadow, (void)view;
    TileList *list = &plan->list;
    const size_t gathered = list->count, cap = (size_t)random_between(state, 1, 80);
    const float first_dropped = tiles_sort_and_cap(list, cap);
    assert_int_equal(list->count, gathered < cap ? gathered : cap);
    for (size_t i = 1; i < list->count; i++)
        assert_true(list->tiles[i - 1].distance <= list->tiles[i].distance);
    for (size_t i = 0; i < gathered; i++)
        assert_true(i < cap ? list->tiles[i].distance <= first_dropped
                            : list->tiles[i].distance >= first_dropped);
    return gathered - list->count;
}

static void the_cap_keeps_the_nearest_in_order(void **unused) {
    (void)unused;
    assert_true(for_random_views(check_cap) > 1000);
}

static size_t check_occlusion(Plan *plan, const Meadow *meadow, const View *view, uint32_t *state) {
    const TileList all = {heap_copy(&heap, plan->list.tiles, plan->list.count, sizeof(Tile)),
                          plan->list.count, 0};
    const Lens lens = lens_of(view);
    const float up = grass_reach(&meadow->style).up;
    plan_occlude(plan, &meadow->style.cull, &lens);
    for (int trial = 0; trial < 1000 && plan->tiles_hidden > 0; trial++) {
        const vec3s root = random_root(&meadow->piece, state),
                    tip = {{root.x, root.y + up, root.z}};
        if (is_listed(&all, meadow, root) && !is_listed(&plan->list, meadow, root))
            assert_false(is_in_sight(&meadow->piece.ground, view->camera.position, tip));
    }
    heap_give_back(&heap, all.tiles);
    return plan->tiles_hidden;
}

static void occlusion_removes_only_what_is_out_of_sight(void **unused) {
    (void)unused;
    assert_true(for_random_views(check_occlusion) > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frustum_agrees_with_the_projection),
        cmocka_unit_test(every_node_bounds_the_grass_under_it),
        cmocka_unit_test(bare_ground_has_no_leaves),
        cmocka_unit_test(gather_finds_all_that_is_in_view_and_no_more),
        cmocka_unit_test(the_cap_keeps_the_nearest_in_order),
        cmocka_unit_test(occlusion_removes_only_what_is_out_of_sight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
