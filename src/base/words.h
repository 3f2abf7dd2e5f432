// Names and numbers as people type them, read the same way in any locale.
#pragma once
#include <stdbool.h>

// The start of what a user typed, cut between characters, to quote in a message.
typedef struct {
    char text[96];
} Excerpt;

Excerpt text_excerpt(const char *text);

// These two ignore the case of ASCII letters.
bool text_matches(const char *a, const char *b);
// The letters to add, drop, change or swap to turn one into the other. Looks at 64 of each.
int text_distance(const char *a, const char *b);

typedef struct {
    double value;
    float single;    // rounded once from the text, not twice through a double
    const char *end; // the start of the text, if there is no number there
} Number;

// As strtod(), but the decimal mark is always a point, whatever locale a host has set.
Number text_number(const char *text);
// Gives a number from printf() a decimal point, where a host's locale has put a comma.
void text_restore_point(char *number);
