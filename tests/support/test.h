// cmocka, with the headers that it expects before it.
#pragma once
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
