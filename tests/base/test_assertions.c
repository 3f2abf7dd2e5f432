// The comparison that the other tests rest on.
#include "io/files/memory.h"
#include "support/test.h"

static void only_finite_numbers_are_near(void **state) {
    (void)state;
    assert_true(is_near(1, 1, 0));
    assert_true(is_near(1, 1.25, 0.25));
    assert_false(is_near(1, 1.25, 0.24));
    const double broken[] = {NAN, INFINITY, -INFINITY};
    for (size_t i = 0; i < COUNT_OF(broken); i++) {
        assert_false(is_near(broken[i], 1, 1e30));
        assert_false(is_near(1, broken[i], 1e30));
        assert_false(is_near(broken[i], broken[i], 1e30));
        assert_false(is_near(1, 1, broken[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(only_finite_numbers_are_near)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
