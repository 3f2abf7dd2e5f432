#include "gpu/shader_source.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NAME_BYTES = 256 };

void shader_source_add_bytes(ShaderSource *source, const char *text, size_t length) {
    if (!heap_grow(source->heap, &source->text, &source->capacity, source->length + length + 1, 1))
        return;
    memcpy(source->text + source->length, text, length);
    source->length += length;
    source->text[source->length] = '\0';
}

void shader_source_print(ShaderSource *source, const char *format, ...) {
    char line[2 * NAME_BYTES];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    shader_source_add_bytes(source, line, strlen(line));
}

static void note_origin(ShaderSource *source, const char *name, int line) {
    shader_source_print(source, "\n//@ %s:%d\n", name, line);
}

void shader_source_add(ShaderSource *source, const char *name, const char *text) {
    if (name) note_origin(source, name, 1);
    if (text) shader_source_add_bytes(source, text, strlen(text));
}

bool shader_source_mentions(const ShaderSource *source, const char *words) {
    return source->text && strstr(source->text, words);
}

bool shader_source_include(ShaderSource *source, ShaderFiles files, const char *name,
                           Error *error) {
    char origin[2 * NAME_BYTES];
    snprintf(origin, sizeof origin, "//@ %s:1\n", name);
    if (shader_source_mentions(source, origin) || source->heap->exhausted) return true;
    const char *text = files.read(files.user, name);
    if (!text) return fail(error, ERROR_INPUT, "%s: there is no such shader file", name);
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) text += 3; // a byte order mark
    note_origin(source, name, 1);
    for (int line = 1; *text; line++) {
        size_t length = strcspn(text, "\n");
        if (text[length]) length++;
        char included[NAME_BYTES];
        if (strncmp(text, "#include \"", 10) == 0 &&
            sscanf(text + 10, "%255[^\"\n]", included) == 1) {
            if (!shader_source_include(source, files, included, error))
                return fail(error, ERROR_INPUT, "%s:%d: included from here", name, line);
            note_origin(source, name, line + 1);
        } else {
            shader_source_add_bytes(source, text, length);
        }
        text += length;
    }
    return true;
}

void shader_source_define(ShaderSource *source, const char *name, bool on) {
    shader_source_print(source, "#define %s (%d == 1)\n", name, on);
}

typedef struct {
    const char *name;
    int name_length;
    long line;
} Origin;

// Text that has been through glsl_names.h has "%" for "@".
static Origin origin_of(const char *text, long wanted) {
    Origin origin = {"shader", 6, 1};
    for (long line = 1; line < wanted && *text; line++) {
        const char *end = text + strcspn(text, "\n"), *colon = end;
        origin.line++;
        if (strncmp(text, "//@ ", 4) == 0 || strncmp(text, "//% ", 4) == 0) {
            while (colon > text + 4 && *colon != ':')
                colon--;
            origin = (Origin){text + 4, (int)(colon - text - 4), strtol(colon + 1, NULL, 10)};
        }
        text = end + (*end != '\0');
    }
    return origin;
}

// Logs place a fault as "0:12(3):" (Mesa), "0(12) :" (NVIDIA) or "ERROR: 0:12:" (AMD and Intel).
static void report_line(const ShaderSource *source, const char *line, int length, Error *error) {
    const char *place = memchr(line, '0', (size_t)length);
    if (place && (place[1] == ':' || place[1] == '(')) {
        char *rest = NULL;
        const long number = strtol(place + 2, &rest, 10);
        const char *cause = strchr(rest, ' ');
        if (number > 0 && cause && cause < line + length) {
            const Origin origin = origin_of(source->text, number);
            fail(error, ERROR_INPUT, "%.*s:%ld:%.*s", origin.name_length, origin.name, origin.line,
                 (int)(line + length - cause), cause);
            return;
        }
    }
    fail(error, ERROR_INPUT, "%.*s", length, line);
}

void shader_source_report(const ShaderSource *source, const char *log, Error *error) {
    do {
        const size_t length = strcspn(log, "\n");
        report_line(source, log, (int)length, error);
        log += length + strspn(log + length, "\n");
    } while (*log);
}

void shader_source_destroy(ShaderSource *source) {
    heap_give_back(source->heap, source->text);
    *source = (ShaderSource){.heap = source->heap};
}
