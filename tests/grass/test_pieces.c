// Ground that comes in pieces, comes and goes, and is rewritten, is the same as ground given whole.
#include "support/host.h"

#include <string.h>

enum { SAMPLES = 49, PIXELS = HOST_WIDTH * HOST_HEIGHT };
static const double SIZE = 45; // so that samples miss the edges of tiles

// From near by, and from so far that the ground reads its masks' smaller levels.
typedef struct {
    HostPicture near, far;
    HostBlades blades;
} Sights;

static Sights look(Host *host) {
    Sights sights = {.far = host_draw(host, host_camera((vec3s){{0, 90, 150}}, glms_vec3_zero()),
                                      SWARD_DISPLAY)};
    sights.near =
        host_draw(host, host_camera((vec3s){{3, 9, 15}}, (vec3s){{0, 0, 1}}), SWARD_DISPLAY);
    sights.blades = host_blades(host);
    return sights;
}

static void assert_same(Sights a, Sights b) {
    assert_true(a.blades.count > 300);
    assert_int_equal(host_blades_differing(a.blades, b.blades, 0), 0);
    assert_int_equal(host_differing(a.near, b.near, 0), 0);
    assert_int_equal(host_differing(a.far, b.far, 0), 0);
}

static Host *open_field(void) {
    Host *host = host_open("clump.size=1.5", NULL);
    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    return host;
}

static SwardGroundDesc masked_hills(Host *host) {
    SwardGroundDesc desc = host_hills(host, SIZE, SAMPLES, 2);
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        desc.masks[kind] = host_mask(host, kind, SAMPLES, SAMPLES, 0);
    return desc;
}

static void assert_no_seam(Host *host, SwardGroundDesc whole, const char *name) {
    host_add(host, whole);
    const Sights one = look(host);
    assert_true(one.blades.count > 1000);
    const int halves[] = {24}, thirds[] = {19, 31};
    for (int count = 2; count <= 3; count++) {
        host_remove_all(host);
        host_add_in_pieces(host, whole, count == 2 ? halves : thirds, count);
        const Sights cut = look(host);
        host_save(cut.near, name);
        // A few blades at a join look for bare ground past their own piece's mask.
        assert_in_range(host_blades_differing(one.blades, cut.blades, 0.003), 0,
                        one.blades.count / 200);
        assert_in_range(host_differing(one.near, cut.near, 0.02f), 0, PIXELS / 200);
        assert_near(host_mean(cut.far).y, host_mean(one.far).y, 0.02 * host_mean(one.far).y);
    }
    host_remove_all(host);
}

static void pieces_show_no_seam(void **state) {
    (void)state;
    Host *host = open_field();
    assert_no_seam(host, host_hills(host, 48, SAMPLES, 2), "pieces-on-tiles");
    assert_no_seam(host, host_hills(host, SIZE, SAMPLES, 2), "pieces-off-tiles");
    host_close(host);
}

static void masks_and_limits_show_no_seam(void **state) {
    (void)state;
    Host *host = open_field();
    assert_no_seam(host, masked_hills(host), "pieces-masks");
    host_set(host, "grass.max_slope=24", "grass.max_altitude=1.3", NULL);
    assert_no_seam(host, host_hills(host, SIZE, SAMPLES, 2), "pieces-limits");
    host_close(host);
}

static void a_piece_may_keep_its_height_in_its_centre(void **state) {
    (void)state;
    Host *host = open_field();
    const SwardGroundDesc whole = host_hills(host, SIZE, SAMPLES, 2);
    host_add(host, whole);
    const Sights one = look(host);
    host_remove_all(host);
    host_add(host, host_cut(host, whole, (SwardRegion){0, 0, 25, SAMPLES, 0}));
    SwardGroundDesc raised = host_cut(host, whole, (SwardRegion){24, 0, 25, SAMPLES, 0});
    raised.center[1] = 8;
    for (int i = 0; i < 25 * SAMPLES; i++)
        ((float *)raised.heights)[i] -= 8;
    host_add(host, raised);
    const Sights two = look(host);
    assert_in_range(host_blades_differing(one.blades, two.blades, 0.003), 0, 10);
    assert_in_range(host_differing(one.near, two.near, 0.02f), 0, PIXELS / 200);
    host_close(host);
}

// Names are not used again while a program lives, so any compiling changes this.
static void note_program(void *user, unsigned program) {
    unsigned *newest = user;
    if (program > *newest) *newest = program;
}

static void streaming_compiles_nothing_and_leaves_nothing(void **state) {
    (void)state;
    unsigned newest = 0;
    SwardDesc desc = host_desc();
    Host *host = host_open_with(desc);
    host_set(host, "grass.density=20", "grass.width=0.05", "grass.max_slope=30", NULL);
    assert_sward(host, sward_set_hooks(host->sward, &(SwardHooks){.set_uniforms = note_program,
                                                                  .user = &newest}));
    host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
    const SwardGroundDesc left = host_cut(host, host_hills(host, SIZE, SAMPLES, 2),
                                          (SwardRegion){0, 0, 25, SAMPLES, 0}),
                          right = host_cut(host, masked_hills(host),
                                           (SwardRegion){24, 0, 25, SAMPLES, 0});
    SwardGround *first = host_add(host, left);
    const Sights alone = look(host);
    SwardGround *second = host_add(host, right);
    const Sights both = look(host);
    assert_true(both.blades.count > alone.blades.count);
    const unsigned compiled = newest;
    const size_t bytes = sward_stats(host->sward, true).gpu_bytes;
    for (int round = 0; round < 2; round++) {
        host_remove(host, second);
        const Sights again = look(host);
        assert_int_equal(host_blades_differing(again.blades, alone.blades, 0.002), 0);
        assert_in_range(host_differing(again.near, alone.near, 0.02f), 0, PIXELS / 500);
        assert_true(sward_stats(host->sward, true).gpu_bytes < bytes);
        second = host_add(host, right);
        host_remove(host, first);
        first = host_add(host, left);
        assert_int_equal(host_blades_differing(look(host).blades, both.blades, 0), 0);
        assert_int_equal(sward_stats(host->sward, true).gpu_bytes, bytes);
    }
    assert_true(compiled > 0);
    assert_int_equal(newest, compiled);
    host_close(host);
}

enum { BOX_TRIANGLES = 12 };

static void set_box(Host *host, SwardGround *ground, vec3s low, vec3s high) {
    static const int FACES[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4},
                                    {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    static const int FAN[6] = {0, 1, 2, 0, 2, 3};
    float corners[9 * BOX_TRIANGLES];
    for (int i = 0; i < 9 * BOX_TRIANGLES; i++)
        corners[i] = (FACES[i / 18][FAN[i / 3 % 6]] >> i % 3 & 1 ? high : low).raw[i % 3];
    assert_sward(host, sward_set_solids(host->sward, ground, corners, BOX_TRIANGLES));
}

static void copy_region(void *to, const void *from, int columns, SwardRegion region, size_t bytes) {
    for (int row = region.row; row < region.row + region.rows; row++) {
        const size_t start = bytes * (size_t)(row * columns + region.column);
        memcpy((char *)to + start, (const char *)from + start, bytes * (size_t)region.columns);
    }
}

static void written_heights_are_as_if_given_at_first(void **state) {
    (void)state;
    const SwardRegion regions[] = {{20, 22, 9, 11, SAMPLES},
                                   {0, 0, SAMPLES, 1, 0},
                                   {40, 30, 9, 19, SAMPLES},
                                   {17, 31, 1, 1, 0}};
    Host *host = open_field();
    host_set(host, "grass.max_slope=35", NULL);
    const SwardGroundDesc desc = host_hills(host, SIZE, SAMPLES, 1);
    const float *other = host_hills(host, 3 * SIZE, SAMPLES, 3).heights;
    SwardGroundDesc beside = host_hills(host, SIZE, SAMPLES, 1);
    beside.center[0] = SIZE;
    const vec3s low = {{-4, 0.2f, -2}}, high = {{3, 1.5f, 5}};
    host_add(host, beside);
    SwardGround *ground = host_add(host, desc);
    set_box(host, ground, low, high);
    const Sights before = look(host);
    for (const SwardRegion *region = regions; region < regions + COUNT_OF(regions); region++) {
        assert_sward(host, sward_write_heights(host->sward, ground, *region,
                                               other + region->row * SAMPLES + region->column));
        copy_region((float *)desc.heights, other, SAMPLES, *region, sizeof(float));
    }
    const Sights written = look(host);
    host_save(written.near, "pieces-dug");
    assert_true(host_differing(written.near, before.near, 0.02f) > PIXELS / 50);
    host_remove_all(host);
    host_add(host, beside);
    set_box(host, host_add(host, desc), low, high);
    assert_same(written, look(host));
    host_close(host);
}

static void digging_under_a_solids_corner_moves_its_whole_outline(void **state) {
    (void)state;
    Host *host = open_field();
    float heights[41 * 41] = {0};
    const SwardGroundDesc desc = {.size = {40, 40}, .heights = heights, .columns = 41, .rows = 41};
    const float ramp[] = {-18, -1, 12, 18, 1, 12, 18, 1, -2};
    SwardGround *ground = host_add(host, desc);
    assert_sward(host, sward_set_solids(host->sward, ground, ramp, 1));
    look(host);
    heights[32 * 41 + 2] = -0.5f;
    assert_sward(host, sward_write_heights(host->sward, ground, (SwardRegion){2, 32, 1, 1, 0},
                                           &heights[32 * 41 + 2]));
    const Sights written = look(host);
    host_remove_all(host);
    assert_sward(host, sward_set_solids(host->sward, host_add(host, desc), ramp, 1));
    assert_same(written, look(host));
    host_close(host);
}

static void written_masks_are_as_if_given_at_first(void **state) {
    (void)state;
    enum { COLUMNS = 150, ROWS = 91 };
    const SwardRegion regions[] = {{51, 33, 47, 29, COLUMNS},
                                   {0, 0, COLUMNS, 9, 0},
                                   {121, 70, 29, 21, COLUMNS},
                                   {40, 50, 1, 1, 0}};
    Host *host = open_field();
    SwardGroundDesc desc = host_hills(host, SIZE, SAMPLES, 1);
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        desc.masks[kind] = host_mask(host, kind, COLUMNS, ROWS, 0);
    desc.masks[SWARD_HEIGHT].span[0] = desc.masks[SWARD_HEIGHT].span[1] = 20;
    // Tiles that start bare must be planted when the mask is written.
    memset((uint8_t *)desc.masks[SWARD_DENSITY].texels, 0, (size_t)COLUMNS * 50);
    SwardGround *ground = host_add(host, desc);
    set_box(host, ground, (vec3s){{-4, -3, 2}}, (vec3s){{-1, 3, 5}});
    Sights written = look(host);
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++) {
        const uint8_t *other = host_mask(host, kind, COLUMNS, ROWS, 1).texels;
        const size_t bytes = (size_t)host_mask_bytes(kind);
        for (const SwardRegion *region = regions; region < regions + COUNT_OF(regions); region++) {
            const uint8_t *first = other + bytes * (size_t)(region->row * COLUMNS + region->column);
            assert_sward(host, sward_write_mask(host->sward, ground, kind, *region, first));
            copy_region((uint8_t *)desc.masks[kind].texels, other, COLUMNS, *region, bytes);
        }
        const Sights before = written;
        written = look(host);
        assert_true(host_differing(written.near, before.near, 0.02f) > PIXELS / 200);
    }
    host_remove_all(host);
    set_box(host, host_add(host, desc), (vec3s){{-4, -3, 2}}, (vec3s){{-1, 3, 5}});
    assert_same(written, look(host));
    host_close(host);
}

static void whole_masks_come_and_go(void **state) {
    (void)state;
    Host *host = open_field();
    const SwardGroundDesc masked = masked_hills(host);
    SwardGround *ground = host_add(host, host_hills(host, SIZE, SAMPLES, 2));
    const Sights plain = look(host);
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++) {
        const SwardMask replaced = host_mask(host, kind, 7, 12, 1);
        assert_sward(host, sward_set_mask(host->sward, ground, kind, &replaced));
        assert_sward(host, sward_set_mask(host->sward, ground, kind, &masked.masks[kind]));
    }
    const Sights set = look(host);
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        assert_sward(host,
                     sward_set_mask(host->sward, ground, kind, kind % 2 ? NULL : &(SwardMask){0}));
    assert_same(look(host), plain);
    host_remove_all(host);
    host_add(host, masked);
    assert_same(look(host), set);
    host_close(host);
}

static void masks_mean_what_the_header_says(void **state) {
    (void)state;
    Host *host =
        host_open("wind.strength=0", "grass.lean=0", "grass.height_variation=0", "clump.height=0",
                  "clump.density=0", "lod.enabled=false", "cull.frustum=false", NULL);
    // Each has a first row at -Z, and a first column at -X. The density covers only the middle.
    host_add(host, (SwardGroundDesc){
                       .size = {20, 20},
                       .masks = {[SWARD_DENSITY] = {(uint8_t[]){255}, 1, 1, {16, 12}},
                                 [SWARD_HEIGHT] = {(uint8_t[]){51, 255}, 2, 1, {0}},
                                 [SWARD_LEAN] = {(uint8_t[]){128, 128, 128, 192}, 1, 2, {0}}}});
    look(host);
    const HostBlades blades = host_blades(host);
    assert_near((double)blades.count, 20 * 16 * 12, 150);
    for (const SwardBlade *blade = blades.list; blade < blades.list + blades.count; blade++) {
        const double x = blade->root[0], z = blade->root[2], lean = 0.5 * (z + 10) / 20;
        assert_true(fabs(x) <= 8 && fabs(z) <= 6);
        if (hypot(x - 3, z - 15) > 18) continue; // they shorten towards "grass.distance"
        assert_near(blade->height, 0.5 * (0.2 + 0.8 * (x + 10) / 20), 0.01);
        assert_near(blade->bend[0], 0, 0.01);
        assert_near(blade->bend[1], lean / sqrt(1 + lean * lean / 2.25), 0.02);
    }
    host_close(host);
}

static void solids_keep_grass_out_and_cut_it_to_fit(void **state) {
    (void)state;
    Host *host = host_open("cull.frustum=false", NULL);
    SwardGround *ground = host_add(host, (SwardGroundDesc){.center = {1, 2, 3}, .size = {24, 24}});
    const Sights open = look(host);
    for (int raised = 0; raised < 2; raised++) {
        set_box(host, ground, (vec3s){{-3, raised ? 0.25f : -1, -2}}, (vec3s){{3, 2, 2}});
        const HostBlades blades = look(host).blades;
        size_t under = 0;
        for (const SwardBlade *blade = blades.list; blade < blades.list + blades.count; blade++) {
            const double out = fmax(fabs(blade->root[0] - 1) - 3, fabs(blade->root[2] - 3) - 2);
            under += out < 0;
            if (out < 0) assert_true(blade->height <= 0.26f);
            if (out > 1.5) assert_non_null(host_find_blade(open.blades, blade->root, 0));
        }
        assert_true(raised ? under > 30 : under == 0);
        assert_true(blades.count > open.blades.count * 3 / 4);
    }
    assert_sward(host, sward_set_solids(host->sward, ground, NULL, 0));
    assert_int_equal(host_blades_differing(look(host).blades, open.blades, 0), 0);
    host_close(host);
}

static void backwards(void *user, SwardJob *job, void *job_data, int count) {
    ++*(int *)user;
    while (count-- > 0)
        job(job_data, count);
}

static void jobs_may_run_in_any_order(void **state) {
    (void)state;
    int calls = 0;
    SwardDesc desc = host_desc();
    desc.parallel_for = backwards;
    desc.user = &calls;
    Host *hosts[] = {host_open_with(host_desc()), host_open_with(desc)};
    for (int i = 0; i < 2; i++) {
        host_set(hosts[i], "grass.density=20", "grass.width=0.05", NULL);
        host_add(hosts[i], masked_hills(hosts[i]));
    }
    assert_same(look(hosts[0]), look(hosts[1]));
    assert_true(calls > 0);
    host_close(hosts[0]);
    host_close(hosts[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_show_no_seam),
        cmocka_unit_test(masks_and_limits_show_no_seam),
        cmocka_unit_test(a_piece_may_keep_its_height_in_its_centre),
        cmocka_unit_test(streaming_compiles_nothing_and_leaves_nothing),
        cmocka_unit_test(written_heights_are_as_if_given_at_first),
        cmocka_unit_test(digging_under_a_solids_corner_moves_its_whole_outline),
        cmocka_unit_test(written_masks_are_as_if_given_at_first),
        cmocka_unit_test(whole_masks_come_and_go),
        cmocka_unit_test(masks_mean_what_the_header_says),
        cmocka_unit_test(solids_keep_grass_out_and_cut_it_to_fit),
        cmocka_unit_test(jobs_may_run_in_any_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
