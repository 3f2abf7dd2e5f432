// A string that grows, and comparisons for names as people type them.
#pragma once
#include <stdbool.h>
#include <stddef.h>

// Starts zeroed. `data` is a C string after the first addition; release it with free().
typedef struct {
    char *data;
    size_t length, capacity;
} Text;

void text_add(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
void text_add_bytes(Text *text, const char *bytes, size_t count);
// Release with free().
char *text_copy(const char *string);

// The start of what a user typed, cut between characters, to quote in a message.
typedef struct {
    char text[96];
} Excerpt;
Excerpt text_excerpt(const char *text);

// These two ignore the case of ASCII letters.
bool text_matches(const char *a, const char *b);
// The letters to add, drop, change or swap to turn one into the other. Looks at 64 of each.
int text_distance(const char *a, const char *b);
