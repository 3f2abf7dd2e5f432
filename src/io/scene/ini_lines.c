#include "io/scene/ini_lines.h"

#include "io/files/memory.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// Spaces and tabs, and the no-break space and byte-order mark that come with pasted text.
static const char *const BLANKS[] = {" ", "\t", "\f", "\v", "\xc2\xa0", "\xef\xbb\xbf"};

static const char *skip_blanks(const char *at, const char *end) {
    for (size_t i = 0; i < COUNT_OF(BLANKS);) {
        size_t length = strlen(BLANKS[i]);
        bool found = (size_t)(end - at) >= length && memcmp(at, BLANKS[i], length) == 0;
        at += found ? length : 0;
        i = found ? 0 : i + 1;
    }
    return at;
}

static const char *trim_end(const char *start, const char *end) {
    const char *kept = start;
    for (const char *at = start; (at = skip_blanks(at, end)) < end;)
        kept = ++at;
    return kept;
}

static bool is_quote(char c) {
    return c == '"' || c == '\'';
}

static bool is_mark(char c) {
    return c == ';' || c == '#';
}

// NULL if the quote is never closed. A doubled quote stands for itself.
static const char *after_quoted(const char *start, const char *end) {
    for (const char *at = start + 1; at < end; at++)
        if (*at == *start && (++at == end || *at != *start)) return at;
    return NULL;
}

// A mark is no comment at the start of "#rrggbb", nor inside a file's name such as "take#2.png".
static const char *find_comment(const char *start, const char *end) {
    for (const char *at = start; at < end; at++) {
        if (!is_mark(*at)) continue;
        if (at == start && *at == '#' && isalnum((unsigned char)at[1])) continue;
        if (at == start || isblank((unsigned char)at[-1])) return at;
        const char *stop = at + strcspn(at, "./\\ \t\r\n");
        if (stop >= end || isblank((unsigned char)*stop)) return at;
        at = stop;
    }
    return end;
}

void ini_unquote(Text *text, const char *start, const char *end) {
    start = skip_blanks(start, end);
    end = trim_end(start, end);
    bool quoted = start < end && is_quote(*start) && after_quoted(start, end) == end;
    text_add(text, "%s", "");
    for (const char *at = start + quoted; at < end - quoted; at++) {
        text_add_bytes(text, at, 1);
        at += quoted && *at == *start;
    }
}

void ini_quote(Text *text, const char *value) {
    const char *end = value + strlen(value);
    if (!is_quote(value[0]) && skip_blanks(value, end) == value && trim_end(value, end) == end &&
        find_comment(value, end) == end) {
        text_add(text, "%s", value);
        return;
    }
    text_add(text, "\"");
    for (; *value; value++)
        text_add_bytes(text, *value == '"' ? "\"\"" : value, *value == '"' ? 2 : 1);
    text_add(text, "\"");
}

typedef struct {
    const char *file;
    int line_number;
    const char *section; // the last one that was named
    IniLines *lines;
} Reader;

static bool only_comment(const char *at, const char *end) {
    at = skip_blanks(at, end);
    return at == end || is_mark(*at);
}

static char *trimmed(const char *start, const char *end) {
    Text text = {0};
    ini_unquote(&text, start, end);
    return text.data;
}

// These two return what is wrong with the line, or NULL.
static const char *take_section(IniLine *line, const char *start, const char *end) {
    const char *close = memchr(start, ']', (size_t)(end - start));
    line->section = trimmed(start + 1, close ? close : find_comment(start, end));
    if (!close) return "the section's name has no closing ]";
    return only_comment(close + 1, end) ? NULL : "a section's name takes a line of its own";
}

static const char *take_value(IniLine *line, const char *file, const char *start, const char *end) {
    const char *first = skip_blanks(start, end);
    bool quoted = first < end && is_quote(*first);
    const char *last =
        quoted ? after_quoted(first, end) : trim_end(first, find_comment(first, end));
    if (!last) return "the quote is not closed";
    if (!only_comment(last, end)) return "there is text after the closing quote";
    line->value = trimmed(first, last);
    line->value_start = (size_t)(first - file);
    line->value_end = (size_t)(last - file);
    return NULL;
}

static const char *take_key(IniLine *line, const Reader *reader, const char *start,
                            const char *end) {
    const char *sign = start + strcspn(start, "=:;#\r\n");
    const int length = (int)(trim_end(start, sign) - start);
    if ((*sign != '=' && *sign != ':') || length == 0)
        return "expected \"key = value\", \"[section]\" or a comment";
    const char *problem = take_value(line, reader->file, sign + 1, end);
    if (problem) return problem;
    Text name = {0};
    text_add(&name, "%s%s%.*s", reader->section, reader->section[0] ? "." : "", length, start);
    line->section = text_copy(reader->section);
    line->name = name.data;
    return NULL;
}

static void take_line(Reader *reader, const char *start, const char *end) {
    IniLines *lines = reader->lines;
    lines->lines = reserve(lines->lines, &lines->capacity, lines->count + 1, sizeof(IniLine));
    IniLine *line = &lines->lines[lines->count++];
    *line = (IniLine){.number = reader->line_number, .end = (size_t)(end - reader->file)};
    const bool is_section = *start == '[';
    line->problem =
        is_section ? take_section(line, start, end) : take_key(line, reader, start, end);
    line->kind = line->problem ? LINE_BROKEN : is_section ? LINE_SECTION : LINE_VALUE;
    if (is_section) reader->section = line->section;
}

static bool check_encoding(Bytes file, const char *name, Error *error) {
    const unsigned char *data = file.data;
    bool marked = file.size >= 2 && data[0] + data[1] == 0xff + 0xfe;
    bool spaced =
        file.size >= 4 && !data[0] != !data[1] && !data[0] == !data[2] && !data[1] == !data[3];
    if (marked || spaced)
        return fail(error, ERROR_INPUT, "%s:1: the file is UTF-16 or UTF-32; save it as UTF-8",
                    name);
    for (size_t i = 0; i < file.size; i++)
        if (data[i] < ' ' && !isspace(data[i]))
            return fail(error, ERROR_INPUT,
                        "%s: not a scene file: it holds binary data (a heightmap's name must end "
                        "as its format does, such as .png, .tif, .exr, .hgt or .r16)",
                        name);
    return true;
}

bool ini_lines_create(Bytes file, const char *name, IniLines *lines, Error *error) {
    *lines = (IniLines){0};
    if (!check_encoding(file, name, error)) return false;
    Reader reader = {.file = (const char *)file.data, .section = "", .lines = lines};
    for (const char *next = reader.file; *next;) {
        const char *end = next + strcspn(next, "\r\n"), *start = skip_blanks(next, end);
        next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
        reader.line_number++;
        if (!only_comment(start, end)) take_line(&reader, start, end);
    }
    return true;
}

void ini_lines_destroy(IniLines *lines) {
    for (size_t i = 0; i < lines->count; i++) {
        free(lines->lines[i].section);
        free(lines->lines[i].name);
        free(lines->lines[i].value);
    }
    free(lines->lines);
    *lines = (IniLines){0};
}
