#include "base/setting_row.h"

#include "base/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NUMBERS = 3 };

int row_numbers(const SettingRow *row) {
    if (row->type == SETTING_INT || row->type == SETTING_FLOAT || row->type == SETTING_AUTO_FLOAT)
        return 1;
    return row->type == SETTING_VEC2 ? 2 : 3;
}

ValueText setting_range(const SettingRow *row) {
    static const char *const FORMS[] = {
        [SETTING_BOOL] = "true or false",
        [SETTING_INT] = "a whole number, ",
        [SETTING_FLOAT] = "",
        [SETTING_AUTO_FLOAT] = "auto or ",
        [SETTING_VEC2] = "two numbers, ",
        [SETTING_VEC3] = "three numbers, ",
        [SETTING_COLOUR] = "#rrggbb or three numbers, ",
        [SETTING_PLACE] = "auto or three numbers, ",
        [SETTING_PATH] = "a file, or nothing",
        [SETTING_CHOICE] = "",
    };
    ValueText range;
    size_t used = (size_t)snprintf(range.text, sizeof range.text, "%s", FORMS[row->type]);
    if (row->type == SETTING_CHOICE)
        for (int i = 0; row->choices[i]; i++)
            used += (size_t)snprintf(range.text + used, sizeof range.text - used, "%s%s",
                                     i == 0                ? ""
                                     : row->choices[i + 1] ? ", "
                                                           : " or ",
                                     row->choices[i]);
    else if (row->type != SETTING_BOOL && row->type != SETTING_PATH)
        snprintf(range.text + used, sizeof range.text - used, "%.10g to %.10g", row->lowest,
                 row->highest);
    return range;
}

static bool refuse(const SettingRow *row, const char *text, const char *cause, Error *error) {
    return fail(error, ERROR_INPUT, "\"%s\" %s; expected %s%s%s", text_excerpt(text).text, cause,
                setting_range(row).text, row->unit[0] ? " " : "", row->unit);
}

typedef struct {
    double values[MOST_NUMBERS];
    float singles[MOST_NUMBERS];
    int count;        // may be over MOST_NUMBERS
    bool tight_comma; // between two digits
    bool bare_space;  // a separator with no comma
} Numbers;

static bool read_numbers(const char *text, Numbers *numbers) {
    for (const char *at = text;; numbers->count++) {
        const Number number = text_number(at);
        const char *end = number.end;
        if (end == at) return false;
        if (numbers->count < MOST_NUMBERS) {
            numbers->values[numbers->count] = number.value;
            numbers->singles[numbers->count] = number.single;
        }
        at = end + strspn(end, " \t");
        if (!*at) return ++numbers->count;
        if (*at != ',' && at == end) return false;
        numbers->tight_comma |= *end == ',' && isdigit((unsigned char)end[1]);
        numbers->bare_space |= *at != ',';
        at += *at == ',';
    }
}

static bool in_range(const SettingRow *row, const Numbers *numbers, int i) {
    if (row->type == SETTING_INT)
        return numbers->values[i] >= row->lowest && numbers->values[i] <= row->highest;
    return numbers->singles[i] >= (float)row->lowest && numbers->singles[i] <= (float)row->highest;
}

static bool refuse_range(const SettingRow *row, const char *text, const Numbers *numbers,
                         Error *error) {
    bool bytes = row->type == SETTING_COLOUR;
    for (int i = 0; bytes && i < 3; i++)
        bytes = numbers->values[i] >= 0 && numbers->values[i] <= 255;
    if (!bytes) return refuse(row, text, "is out of range", error);
    return fail(error, ERROR_INPUT,
                "\"%s\" is out of range; colours are 0 to 1, so divide by 255 or write "
                "#%02x%02x%02x",
                text_excerpt(text).text, (unsigned)numbers->values[0], (unsigned)numbers->values[1],
                (unsigned)numbers->values[2]);
}

static bool parse_numbers(const SettingRow *row, const char *text, void *value, Error *error) {
    Numbers numbers = {0};
    int wanted = row_numbers(row);
    bool numeric = read_numbers(text, &numbers);
    if (numbers.tight_comma && (numbers.count > wanted || numbers.bare_space))
        return refuse(row, text,
                      "has a decimal comma or a thousands separator: write numbers like 1234.5",
                      error);
    if (!numeric)
        return refuse(row, text, wanted == 1 ? "is not a number" : "is not understood", error);
    if (numbers.count != wanted)
        return refuse(row, text,
                      numbers.count < wanted ? "has too few numbers" : "has too many numbers",
                      error);
    for (int i = 0; i < wanted; i++)
        if (!isfinite(numbers.values[i])) return refuse(row, text, "is not a finite number", error);
    for (int i = 0; i < wanted; i++)
        if (!in_range(row, &numbers, i)) return refuse_range(row, text, &numbers, error);

    if (row->type != SETTING_INT)
        memcpy(value, numbers.singles, wanted * sizeof(float));
    else if (numbers.values[0] == floor(numbers.values[0]))
        *(int *)value = (int)numbers.values[0];
    else
        return refuse(row, text, "has a fraction", error);
    return true;
}

static bool parse_colour(const SettingRow *row, const char *text, Colour *colour, Error *error) {
    if (text[0] != '#') return parse_numbers(row, text, colour, error);
    if (strlen(text) != 7 || strspn(text + 1, "0123456789abcdefABCDEF") != 6)
        return refuse(row, text, "is not six hex digits", error);
    unsigned long rgb = strtoul(text + 1, NULL, 16);
    for (int i = 0; i < 3; i++)
        colour->raw[i] = (float)(rgb >> (16 - 8 * i) & 255) / 255.0f;
    return true;
}

static bool parse_auto_float(const SettingRow *row, const char *text, AutoFloat *number,
                             Error *error) {
    if (!text_matches(text, SETTING_AUTO)) return parse_numbers(row, text, number, error);
    *number = 0;
    return true;
}

static bool parse_place(const SettingRow *row, const char *text, Place *place, Error *error) {
    vec3s at = {{0}};
    bool given = !text_matches(text, SETTING_AUTO);
    if (given && !parse_numbers(row, text, &at, error)) return false;
    place->given = given;
    place->at = at;
    return true;
}

static int find_name(const char *const *names, const char *text) {
    for (int i = 0; names[i]; i++)
        if (text_matches(names[i], text)) return i;
    return -1;
}

static bool parse_name(const SettingRow *row, const char *text, void *value, Error *error) {
    static const char *const SWITCHES[] = {"false", "true", "no", "yes", "off",
                                           "on",    "0",    "1",  NULL};
    int index = find_name(row->type == SETTING_BOOL ? SWITCHES : row->choices, text);
    if (index < 0) return refuse(row, text, "is not one of the choices", error);
    if (row->type == SETTING_BOOL)
        *(bool *)value = index % 2;
    else
        *(int *)value = index;
    return true;
}

bool row_parse(const SettingRow *row, const char *text, void *value, Error *error) {
    if (!text[0]) return fail(error, ERROR_INPUT, "no value; expected %s", setting_range(row).text);
    switch (row->type) {
    case SETTING_BOOL:
    case SETTING_CHOICE:
        return parse_name(row, text, value, error);
    case SETTING_AUTO_FLOAT:
        return parse_auto_float(row, text, value, error);
    case SETTING_COLOUR:
        return parse_colour(row, text, value, error);
    case SETTING_PLACE:
        return parse_place(row, text, value, error);
    default:
        return parse_numbers(row, text, value, error);
    }
}
