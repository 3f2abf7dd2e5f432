#include "support/test.h"

#include "demo/outputs/json.h"

#include <math.h>
#include <stdlib.h>

static void assert_written_as(const char *value, const char *expected) {
    Json json = {0};
    json_string(&json, NULL, value);
    assert_string_equal(json.text.data, expected);
    free(json.text.data);
}

static void any_bytes_make_a_valid_string(void **state) {
    (void)state;
    assert_written_as("a\"\\\n", "\"a\\\"\\\\\\u000a\"");
    assert_written_as("\xc3\xa9\xf0\x9f\x8c\xbf", "\"\xc3\xa9\xf0\x9f\x8c\xbf\"");
    assert_written_as("pr\xe9", "\"pr\\ufffd\"");                   // Latin-1
    assert_written_as("\xc0\x80", "\"\\ufffd\\ufffd\"");            // overlong
    assert_written_as("\xed\xa0\x80", "\"\\ufffd\\ufffd\\ufffd\""); // a surrogate
}

static void values_nest_and_nan_is_null(void **state) {
    (void)state;
    Json json = {0};
    json_open(&json, NULL, '{');
    json_open(&json, "a", '[');
    json_number(&json, NULL, 1.5, 2);
    json_close(&json, ']');
    json_number(&json, "b", NAN, 0);
    json_close(&json, '}');
    assert_string_equal(json.text.data, "{\n  \"a\": [\n    1.50\n  ],\n  \"b\": null\n}\n");
    free(json.text.data);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_bytes_make_a_valid_string),
        cmocka_unit_test(values_nest_and_nan_is_null),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
