// A string that grows.
#pragma once
#include "base/error.h"
#include "base/words.h"

#include <stddef.h>

// Starts zeroed. `data` is a C string after the first addition; release it with free().
typedef struct {
    char *data;
    size_t length, capacity;
} Text;

void text_add(Text *text, const char *format, ...) PRINTF_LIKE(2, 3);
void text_add_bytes(Text *text, const char *bytes, size_t count);
// Release with free().
char *text_copy(const char *string);
