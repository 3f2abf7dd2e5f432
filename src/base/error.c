#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

PRINTF_LIKE(3, 0)
static void add_line(char *text, size_t size, const char *format, va_list arguments) {
    size_t used = strlen(text);
    if (used > 0 && used + 1 < size) text[used++] = '\n';
    vsnprintf(text + used, size - used, format, arguments);
}

bool fail(Error *error, ErrorKind kind, const char *format, ...) {
    if (error->kind == ERROR_NONE) error->kind = kind;
    va_list arguments;
    va_start(arguments, format);
    add_line(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

void note(Notes *notes, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(notes->text, sizeof notes->text, format, arguments);
    va_end(arguments);
}

void notes_add(Notes *notes, const Notes *more) {
    if (more->text[0]) note(notes, "%s", more->text);
}
