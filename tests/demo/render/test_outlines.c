#include "support/fixture.h"

#include "demo/render/outlines.h"

#include <string.h>

enum { SIDE = 200 };

typedef struct {
    int above, below; // the middle of the picture
} Pixels;

static Pixels count_ink(const Image *picture, Ink ink) {
    int halves[2] = {0};
    for (size_t i = 0; i < (size_t)SIDE * SIDE; i++)
        halves[i >= SIDE * SIDE / 2] += memcmp(picture->pixels + 3 * i, &ink, 3) == 0;
    return (Pixels){halves[0], halves[1]};
}

// From overhead, with the frozen camera in the middle and facing up the picture.
static void the_frozen_cull_is_outlined_where_it_looks(void **state) {
    (void)state;
    Fixture *fixture = fixture_open(NULL, "camera.position=0 50 0", "camera.target=0 0 0",
                                    "grass.density=400", "grass.distance=18",
                                    "debug.cull_position=0 2 0", "debug.cull_target=0 1 -9", NULL);
    const Image plain = fixture_draw(fixture, SIDE, SIDE, 0);
    assert_int_equal(count_ink(&plain, NODE_INK).below, 0);

    fixture_set(fixture, "debug.freeze_cull=true", NULL);
    const Image frozen = fixture_draw(fixture, SIDE, SIDE, 0);
    const Pixels kept = count_ink(&frozen, KEPT_INK);
    assert_true(kept.above > 300 && kept.below < kept.above / 3);
    assert_true(count_ink(&frozen, FRUSTUM_INK).above > 150);
    assert_true(count_ink(&frozen, NODE_INK).below > 150);
    assert_int_equal(count_ink(&frozen, DROPPED_INK).above, 0);

    fixture_set(fixture, "grass.max_tiles=6", NULL);
    const Image capped = fixture_draw(fixture, SIDE, SIDE, 0);
    assert_true(count_ink(&capped, KEPT_INK).above < kept.above / 2);
    fixture_close(fixture);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frozen_cull_is_outlined_where_it_looks)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
