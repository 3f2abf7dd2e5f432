#include "io/files/text.h"

#include "io/files/memory.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Returns where the `count` new bytes go.
static char *extend(Text *text, size_t count) {
    text->length += count;
    text->data = reserve(text->data, &text->capacity, text->length + 1, 1);
    text->data[text->length] = '\0';
    return text->data + text->length - count;
}

void text_add(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t count = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(extend(text, count), count + 1, format, arguments);
    va_end(arguments);
}

void text_add_bytes(Text *text, const char *bytes, size_t count) {
    memcpy(extend(text, count), bytes, count);
}

char *text_copy(const char *string) {
    return memcpy(allocate(strlen(string) + 1, 1), string, strlen(string));
}
