#include "base/words.h"

#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    return a == b || ((a | ' ') == (b | ' ') && (a | ' ') >= 'a' && (a | ' ') <= 'z');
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

Number text_number(const char *text) {
    const char *start = text + strspn(text, " \t\r\n");
    char copy[512], *end = NULL;
    snprintf(copy, sizeof copy, "%.*s", (int)strcspn(start, ", \t"), start);
    char *point = strchr(copy, '.');
    if (point) *point = localeconv()->decimal_point[0];
    const double value = strtod(copy, &end);
    return (Number){value, strtof(copy, NULL), end == copy ? text : start + (end - copy)};
}

void text_restore_point(char *number) {
    char *comma = strchr(number, ',');
    if (comma) *comma = '.';
}
