#include "gpu/glsl_names.h"

#include "base/words.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *start;
    size_t length;
} Token;

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
}

static bool is_word_character(char c) {
    return is_letter(c) || (c >= '0' && c <= '9');
}

// A word, a number, or one mark. It has no length at the end of the text.
static Token token_after(Token last) {
    const char *at = last.start + last.length;
    for (at += strspn(at, " \t\r\n"); at[0] == '/' && at[1] == '/'; at += strspn(at, " \t\r\n"))
        at += strcspn(at, "\n");
    Token token = {at, *at != '\0'};
    while (is_word_character(*at) && is_word_character(at[token.length]))
        token.length++;
    return token;
}

static bool is(Token token, const char *text) {
    return token.length == strlen(text) && memcmp(token.start, text, token.length) == 0;
}

static bool is_among(Token token, const char *marks) {
    return token.length == 1 && strchr(marks, *token.start);
}

// A set with open addressing.
enum { SLOTS = 2048 };
typedef struct {
    Token slots[SLOTS];
    int count;
} Names;

static Token *slot_for(Names *names, Token name) {
    size_t hash = 0;
    for (size_t i = 0; i < name.length; i++)
        hash = 31 * hash + (unsigned char)name.start[i];
    for (;; hash++) {
        Token *slot = &names->slots[hash % SLOTS];
        if (!slot->start ||
            (slot->length == name.length && memcmp(slot->start, name.start, name.length) == 0))
            return slot;
    }
}

static void declare(Names *names, Token name) {
    char start[6];
    snprintf(start, sizeof start, "%.*s", (int)name.length, name.start);
    if (text_matches(start, "sward") || is(name, "main") || is(name, "struct") ||
        strncmp(start, "gl_", 3) == 0)
        return;
    Token *slot = slot_for(names, name);
    if (!slot->start && ++names->count < SLOTS) *slot = name;
}

// What the outermost braces hold. A block's members are at file scope, and a struct's are not.
typedef enum { IN_FILE, IN_FUNCTION, IN_STRUCT, IN_BLOCK } Scope;

typedef struct {
    Token before, token, next;
    Scope scope;
    int braces, brackets;
    bool starts_struct;
    const char *directive_end; // of the last line that started with #
} Reader;

static bool advance(Reader *reader) {
    reader->before = reader->token;
    reader->token = reader->next;
    reader->next = token_after(reader->token);
    const Token token = reader->token;
    if (is(token, "#")) {
        const char *end = token.start + strcspn(token.start, "\n");
        while (*end && (end[-1] == '\\' || (end[-1] == '\r' && end[-2] == '\\')))
            end += 1 + strcspn(end + 1, "\n");
        reader->directive_end = end;
    }
    if (token.start < reader->directive_end) return token.length > 0;
    reader->brackets += is_among(token, "([") - is_among(token, ")]");
    reader->starts_struct |= is(token, "struct") || is(token, "SHARED_STRUCT");
    if (is(token, "{") && reader->braces++ == 0)
        reader->scope = reader->starts_struct     ? IN_STRUCT
                        : is(reader->before, ")") ? IN_FUNCTION
                                                  : IN_BLOCK;
    if (is(token, "}") && --reader->braces == 0) reader->scope = IN_FILE;
    if (is_among(token, "{;")) reader->starts_struct = false;
    return token.length > 0;
}

static bool is_declared_here(const Reader *reader) {
    if (!is_letter(*reader->token.start)) return false;
    if (reader->token.start < reader->directive_end) return is(reader->before, "define");
    if (reader->starts_struct && is(reader->before, "(")) return true; // SHARED_STRUCT(Name)
    const bool follows_type = reader->before.start >= reader->directive_end &&
                              (is_letter(*reader->before.start) || is(reader->before, ","));
    return (reader->scope == IN_FILE || reader->scope == IN_BLOCK) && reader->brackets == 0 &&
           follows_type && is_among(reader->next, "({=;[,");
}

// Members keep their names, so that a struct is the same in every stage.
static bool is_member(const Reader *reader) {
    return is(reader->before, ".") ||
           (reader->scope == IN_STRUCT && reader->brackets == 0 && is_among(reader->next, ";,["));
}

static Reader reader_of(const char *text) {
    const Token start = {text, 0};
    return (Reader){.token = start, .next = token_after(start), .directive_end = text};
}

void glsl_add_prefixed(ShaderSource *source, const char *text) {
    Names *names = heap_take(source->heap, 1, sizeof *names);
    if (names && text) {
        for (Reader reader = reader_of(text); advance(&reader);)
            if (is_declared_here(&reader)) declare(names, reader.token);

        const size_t first = source->length;
        for (Reader reader = reader_of(text); advance(&reader);) {
            if (!slot_for(names, reader.token)->start || is_member(&reader)) continue;
            shader_source_add_bytes(source, text, (size_t)(reader.token.start - text));
            shader_source_add(source, NULL, "sward_");
            text = reader.token.start;
        }
        shader_source_add(source, NULL, text);
        // These files are no longer the ones that an #include of the same name asks for.
        for (char *at = source->text; at && (at = strstr(at, "//@ ")); at++)
            if (at >= source->text + first) at[2] = '%';
    }
    heap_give_back(source->heap, names);
}
