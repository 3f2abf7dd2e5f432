#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool fail(Error *error, ErrorKind kind, const char *format, ...) {
    size_t used = strlen(error->text);
    if (used > 0 && used + 1 < sizeof error->text) error->text[used++] = '\n';
    if (error->kind == ERROR_NONE) error->kind = kind;

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
    va_end(arguments);
    return false;
}
