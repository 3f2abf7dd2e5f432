// cmocka, with the headers that it expects before it.
#pragma once
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

// Comes first because cmocka turns the name `fail` into a macro.
#include "base/error.h"

#include <cmocka.h>

// Fails the test with the error's text.
#define assert_succeeds(call, error) \
    do { \
        if (!(call)) fail_msg("%s", (error).text); \
    } while (0)

// False if any of the three is NaN or infinite.
static inline bool is_near(double value, double wanted, double tolerance) {
    return isfinite(tolerance) && fabs(value - wanted) <= tolerance;
}

#define assert_near(value, wanted, tolerance) \
    do { \
        const double near_value = (value), near_wanted = (wanted), near_tolerance = (tolerance); \
        if (!is_near(near_value, near_wanted, near_tolerance)) \
            fail_msg("%s is %.9g, not within %g of %.9g", #value, near_value, near_tolerance, \
                     near_wanted); \
    } while (0)

// cmocka's own comparisons pass NaN and infinity, so using one is a compile error.
#undef assert_float_equal
#undef assert_double_equal
#pragma GCC poison assert_float_equal assert_double_equal
