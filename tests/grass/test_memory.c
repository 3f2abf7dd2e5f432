// The host's allocator is given everything back, and may fail at any point.
#include "support/host.h"

#include <stdlib.h>

typedef struct {
    long asked, held;
    long fail_at; // counted as `asked` is; 0 for never
} Ledger;

static void *ledger_allocate(void *user, size_t bytes) {
    Ledger *ledger = user;
    if (++ledger->asked == ledger->fail_at) return NULL;
    ledger->held++;
    return malloc(bytes);
}

static void ledger_release(void *user, void *block) {
    assert_non_null(block);
    ((Ledger *)user)->held--;
    free(block);
}

static SwardDesc desc_with(Ledger *ledger) {
    SwardDesc desc = host_desc();
    desc.user = ledger;
    desc.allocator = (SwardAllocator){ledger_allocate, ledger_release};
    return desc;
}

static SwardView view_at(float x) {
    return (SwardView){.camera = host_camera((vec3s){{x, 2, 5}}, (vec3s){{x, 0, 0}})};
}

static void a_steady_frame_allocates_nothing(void **state) {
    (void)state;
    Ledger ledger = {0};
    Host *host = host_open_with(desc_with(&ledger));
    host_set(host, "grass.density=20", "grass.distance=15", "trample.recovery=0.1", NULL);
    host_add_in_pieces(host, host_hills(host, 60, 31, 0.5f), (int[]){15}, 2);
    long asked = 0;
    for (int frame = 0; frame < 80; frame++) {
        const double time = frame / 30.0;
        const SwardView view = view_at(0.01f * (float)frame);
        assert_sward(host, sward_begin_frame(host->sward, time));
        assert_sward(host, sward_set_bodies(host->sward, &(SwardBody){.reach = 1}, 1));
        for (int i = 0; i < 3; i++)
            assert_sward(
                host, sward_press(host->sward, &(SwardPress){.radius = 0.1f, .pressure = 1}, time));
        assert_sward(host, sward_set_view(host->sward, &view));
        assert_sward(host, sward_draw(host->sward, SWARD_DEPTH));
        assert_sward(host, sward_wind_at(host->sward, 0, 0, &(SwardWind){0}));
        sward_stats(host->sward, false);
        if (frame == 0) asked = ledger.asked;
    }
    assert_true(asked > 0);
    assert_int_equal(ledger.asked, asked);
    host_close(host);
    assert_int_equal(ledger.held, 0);
}

static void creating_may_run_out_at_any_point(void **state) {
    (void)state;
    for (Ledger ledger = {.fail_at = 1};; ledger = (Ledger){.fail_at = ledger.fail_at + 1}) {
        const SwardDesc desc = desc_with(&ledger);
        SwardError error;
        Sward *sward = sward_create(&desc, &error);
        const bool starved = ledger.asked >= ledger.fail_at;
        assert_int_equal(sward == NULL, starved);
        assert_int_equal(error.status, starved ? SWARD_OUT_OF_MEMORY : SWARD_OK);
        sward_destroy(sward);
        assert_int_equal(ledger.held, 0);
        if (!starved) break;
    }
    assert_gl_silent();
}

// Makes the call again and again, with one of its allocations failing: each of the first 40, and
// then ever fewer. At last it is left to succeed.
#define starve(call) \
    for (long nth = 1;; nth += 1 + nth / 40 * (nth / 8)) { \
        ledger->fail_at = starving ? ledger->asked + nth : 0; \
        const bool succeeded = (call), starved = starving && ledger->asked >= ledger->fail_at; \
        ledger->fail_at = 0; \
        if (succeeded == starved) \
            fail_msg("%s, allocation %ld: %s", #call, nth, \
                     succeeded ? "no error" : sward_error(sward)->message); \
        if (succeeded) break; \
        assert_int_equal(sward_error(sward)->status, SWARD_OUT_OF_MEMORY); \
    }

static Host *build(Ledger *ledger, bool starving, HostPicture pictures[2]) {
    Host *host = host_open_with(desc_with(ledger));
    Sward *sward = host->sward;
    host_set(host, "grass.density=30", "grass.width=0.05", "grass.distance=12", NULL);
    SwardGroundDesc desc = host_hills(host, 24, 13, 0.5f);
    for (SwardMaskKind kind = 0; kind < SWARD_MASK_COUNT; kind++)
        desc.masks[kind] = host_mask(host, kind, 9, 9, 0);
    const SwardMask mask = host_mask(host, SWARD_DENSITY, 17, 5, 1);
    const SwardMask card = host_mask(host, SWARD_COLOR, 16, 16, 0);
    const SwardPicture picture = {card.texels, 16, 16};
    const float roof[] = {-2, 0.6f, 0, 0, 0.6f, -3, 2, 0.6f, 0};
    const SwardView view = view_at(0);
    SwardGround *ground = NULL;

    starve(sward_wind_at(sward, 0, 0, &(SwardWind){0}));
    starve(ground = sward_add_ground(sward, &desc));
    starve(sward_set_mask(sward, ground, SWARD_DENSITY, &mask));
    starve(sward_set_solids(sward, ground, roof, 1));
    starve(sward_press(sward, &(SwardPress){.radius = 1, .pressure = 1}, 0));
    starve(
        sward_set_hooks(sward, &(SwardHooks){.common = "// none",
                                             .root = "float sward_root(vec3 p) { return p.y; }"}));
    starve(sward_glsl(sward, SWARD_GLSL_FIELD));
    starve(sward_set_view(sward, &view));
    starve(sward_draw(sward, SWARD_DISPLAY));
    starve(sward_write_heights(sward, ground, (SwardRegion){5, 5, 2, 2, 0}, (float[4]){0.3f}));
    pictures[0] = host_draw_view(host, view, SWARD_DISPLAY);

    host_set(host, "grass.shape=tuft", "scene.seed=5", NULL);
    starve(sward_prepare(sward, SWARD_DISPLAY));
    starve(sward_set_tuft(sward, &(SwardTuft){picture, picture, picture}));
    pictures[1] = host_draw_view(host, view, SWARD_DISPLAY);
    return host;
}

static void any_call_may_run_out_and_be_made_again(void **state) {
    (void)state;
    Ledger ledgers[2] = {0};
    HostPicture fed[2], starved[2];
    Host *first = build(&ledgers[0], false, fed), *second = build(&ledgers[1], true, starved);
    for (int i = 0; i < 2; i++) {
        assert_true(host_covered(fed[i]) > 0.01);
        assert_int_equal(host_differing(fed[i], starved[i], 0), 0);
    }
    assert_int_equal(sward_stats(first->sward, true).gpu_bytes,
                     sward_stats(second->sward, true).gpu_bytes);
    host_close(first);
    host_close(second);
    assert_int_equal(ledgers[0].held, 0);
    assert_int_equal(ledgers[1].held, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(creating_may_run_out_at_any_point),
        cmocka_unit_test(any_call_may_run_out_and_be_made_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
