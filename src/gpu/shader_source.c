#include "gpu/shader_source.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "base/text.h"
#include "io/files/file.h"

#include <stdio.h>
#include <string.h>

// Drivers disagree on whether #line's file number reaches the log, so the line number carries it:
// line 7 of file 3 is compiled as line 3007.
enum { LINES_PER_FILE = 1000, MAX_FILE_BYTES = 1 << 20, PATH_BYTES = 2048 };

static void append(ShaderSource *source, const char *text, size_t length) {
    source->text = reserve(source->text, &source->capacity, source->length + length + 1, 1);
    memcpy(source->text + source->length, text, length);
    source->length += length;
    source->text[source->length] = '\0';
}

static void append_line_number(ShaderSource *source, int file, int line) {
    char directive[32];
    const int length =
        snprintf(directive, sizeof directive, "\n#line %d\n", file * LINES_PER_FILE + line);
    append(source, directive, (size_t)length);
}

static bool append_file(ShaderSource *source, const char *folder, const char *name, Error *error);

static bool append_text(ShaderSource *source, const char *folder, const char *text, Error *error) {
    const int file = source->file_count - 1;
    if (strncmp(text, "\xEF\xBB\xBF", 3) == 0) text += 3; // a byte order mark
    append_line_number(source, file, 1);
    for (int line = 1; *text; line++) {
        size_t length = strcspn(text, "\n");
        if (text[length]) length++;
        char included[256];
        if (text[0] == '#' && sscanf(text, "#include \"%255[^\"\n]\"", included) == 1) {
            if (!append_file(source, folder, included, error))
                return fail(error, ERROR_INPUT, "%s:%d: included from here", source->paths[file],
                            line);
            append_line_number(source, file, line + 1);
        } else {
            append(source, text, length);
        }
        text += length;
    }
    return true;
}

static bool append_file(ShaderSource *source, const char *folder, const char *name, Error *error) {
    char path[PATH_BYTES];
    snprintf(path, sizeof path, "%s/%s", folder ? folder : "shaders", name);
    for (int i = 0; i < source->file_count; i++)
        if (strcmp(source->paths[i], path) == 0) return true;
    if (source->file_count == SHADER_MAX_FILES)
        return fail(error, ERROR_INPUT, "%s: a shader may include %d files at most", path,
                    SHADER_MAX_FILES - 1);
    source->paths[source->file_count++] = text_copy(path);

    if (!folder) {
        const EmbeddedFile *file = embedded_find(path);
        if (!file) return fail(error, ERROR_SYSTEM, "%s: not in this build", path);
        return append_text(source, folder, (const char *)file->bytes, error);
    }
    Bytes bytes;
    if (!file_read(path, MAX_FILE_BYTES, &bytes, error)) return false;
    const bool appended = append_text(source, folder, (const char *)bytes.data, error);
    free(bytes.data);
    return appended;
}

bool shader_source_load(const char *folder, const char *name, unsigned features, int variant,
                        ShaderSource *source, Error *error) {
    char preamble[96];
    const int length =
        snprintf(preamble, sizeof preamble,
                 "#version 430 core\n#define FEATURES %uu\n#define VARIANT %d", features, variant);
    *source = (ShaderSource){0};
    append(source, preamble, (size_t)length);
    return append_file(source, folder, name, error);
}

// Logs place a fault as "0:12(3):" (Mesa), "0(12) :" (NVIDIA) or "ERROR: 0:12:" (AMD and Intel).
static void report_line(const ShaderSource *source, const char *line, int length, ErrorKind kind,
                        Error *error) {
    const char *place = memchr(line, '0', (size_t)length);
    if (place && (place[1] == ':' || place[1] == '(')) {
        char *rest = NULL;
        const long number = strtol(place + 2, &rest, 10), file = number / LINES_PER_FILE;
        const char *cause = strchr(rest, ' ');
        if (number > 0 && file < source->file_count && cause && cause < line + length) {
            fail(error, kind, "%s:%ld:%.*s", source->paths[file], number % LINES_PER_FILE,
                 (int)(line + length - cause), cause);
            return;
        }
    }
    fail(error, kind, "%s: %.*s", source->paths[0], length, line);
}

void shader_source_report(const ShaderSource *source, const char *log, ErrorKind kind,
                          Error *error) {
    do {
        const size_t length = strcspn(log, "\n");
        report_line(source, log, (int)length, kind, error);
        log += length + strspn(log + length, "\n");
    } while (*log);
}

void shader_source_destroy(ShaderSource *source) {
    for (int i = 0; i < source->file_count; i++)
        free(source->paths[i]);
    free(source->text);
}
