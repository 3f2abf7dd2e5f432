// The syntax of a scene file, with no knowledge of settings.
#pragma once
#include "io/files/file.h"
#include "io/files/text.h"

typedef enum { LINE_SECTION, LINE_VALUE, LINE_BROKEN } LineKind;

// A line that is more than a comment.
typedef struct {
    LineKind kind;
    int number;
    const char *problem; // of a broken line
    char *section;       // "" above the first
    char *name;          // of a value: "section.key"
    char *value;         // with no quotes or comment
    // Offsets into the file: the value as typed, and the line's end before its line break.
    size_t value_start, value_end, end;
} IniLine;

typedef struct {
    IniLine *lines;
    size_t count, capacity;
} IniLines;

// Fails only if the file is not UTF-8 text at all. `name` is for messages.
bool ini_lines_create(Bytes file, const char *name, IniLines *lines, Error *error);
void ini_lines_destroy(IniLines *lines);

// Adds the text between `start` and `end`, less the spaces and quotes round it.
void ini_unquote(Text *text, const char *start, const char *end);
// Adds a value, in quotes if it would not read back without them.
void ini_quote(Text *text, const char *value);
