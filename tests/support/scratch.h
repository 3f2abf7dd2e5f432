// Files for tests that read and write them.
#pragma once
#include "support/test.h"

// A cmocka set-up and tear-down that run a test in an empty folder of its own.
int scratch_enter(void **state);
int scratch_leave(void **state);
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_enter, scratch_leave)

void write_bytes(const char *path, const void *data, size_t size);
void write_text(const char *path, const char *text);
void assert_file_holds(const char *path, const char *text);
void assert_contains(const char *text, const char *part);
// Of the working folder, hidden ones included.
int count_files(void);
