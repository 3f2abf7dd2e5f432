#include "base/text.h"

#include "base/memory.h"

#include <ctype.h>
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

Excerpt text_excerpt(const char *text) {
    Excerpt excerpt;
    size_t length = strlen(text), kept = length < 80 ? length : 80;
    while (kept > 0 && (text[kept] & 0xc0) == 0x80) // the middle of a UTF-8 character
        kept--;
    snprintf(excerpt.text, sizeof excerpt.text, "%.*s%s", (int)kept, text,
             kept < length ? "..." : "");
    return excerpt;
}

static bool same_letter(char a, char b) {
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

bool text_matches(const char *a, const char *b) {
    for (; same_letter(*a, *b); a++, b++)
        if (!*a) return true;
    return false;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

int text_distance(const char *a, const char *b) {
    enum { LONGEST = 64 };
    int rows = least((int)strlen(a), LONGEST), columns = least((int)strlen(b), LONGEST);
    int cost[LONGEST + 1][LONGEST + 1]; // between the first i letters of a and the first j of b
    for (int i = 0; i <= rows; i++)
        for (int j = 0; j <= columns; j++) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            cost[i][j] = least(least(cost[i - 1][j], cost[i][j - 1]) + 1,
                               cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]));
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][columns];
}
