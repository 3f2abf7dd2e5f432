#include "io/settings/value.h"

#include "io/files/memory.h"
#include "io/files/path.h"
#include "io/files/text.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static ValueText finish(Text text) {
    ValueText value = {""};
    if (text.data) snprintf(value.text, sizeof value.text, "%s", text.data);
    free(text.data);
    return value;
}

static bool parse_path(const char *text, const char *named_by, char *path, Error *error) {
    if (strpbrk(text, "\r\n")) return fail(error, ERROR_INPUT, "a path cannot hold a line break");
    if (!text[0]) {
        memset(path, 0, sizeof(Path));
        return true;
    }
    char *folder = path_real_folder(named_by), *full = path_resolve(folder ? folder : "", text);
    bool fits = strlen(full) < sizeof(Path);
    if (fits) strncpy(path, full, sizeof(Path) - 1); // which zeroes the rest
    free(folder);
    free(full);
    return fits || fail(error, ERROR_INPUT, "the full path is over %d bytes", MAX_PATH_BYTES - 1);
}

static bool parse_value(Settings *settings, Setting setting, const char *text, const char *named_by,
                        Error *error) {
    const SettingRow *row = setting.row;
    void *value = setting_value(settings, setting);
    return row->type == SETTING_PATH ? parse_path(text, named_by, value, error)
                                     : row_parse(row, text, value, error);
}

bool setting_parse(Settings *settings, Setting setting, const char *text, const char *named_by,
                   Error *error) {
    if (!parse_value(settings, setting, text, named_by, error)) return false;
    settings->chosen[setting_ordinal(setting)] = true;
    return true;
}

void setting_reset(Settings *settings, Setting setting) {
    Error error = {0};
    settings->chosen[setting_ordinal(setting)] = false;
    parse_value(settings, setting, setting.row->default_text, "", &error);
    assert(error.kind == ERROR_NONE && "a row's default must be valid");
}

// Each with the fewest digits that read back exactly.
static void add_floats(Text *text, const float *values, int count) {
    for (int i = 0; i < count; i++) {
        char digits[32];
        for (int precision = 6; precision <= 9; precision++) {
            snprintf(digits, sizeof digits, "%.*g", precision, values[i]);
            if (strtof(digits, NULL) == values[i]) break;
        }
        text_restore_point(digits);
        text_add(text, "%s%s", i > 0 ? " " : "", digits);
    }
}

static void add_colour(Text *text, const float *rgb) {
    unsigned packed = 0;
    bool exact = true;
    for (int i = 0; i < 3; i++) {
        float level = roundf(rgb[i] * 255);
        exact = exact && level / 255.0f == rgb[i] && !signbit(level);
        packed = packed << 8 | (exact ? (unsigned)level : 0);
    }
    if (exact)
        text_add(text, "#%06x", packed);
    else
        add_floats(text, rgb, 3);
}

ValueText setting_format(const Settings *settings, Setting setting) {
    const void *value = setting_const_value(settings, setting);
    const Place *place = value;
    Text text = {0};
    switch (setting.row->type) {
    case SETTING_BOOL:
        return *(const bool *)value ? (ValueText){"true"} : (ValueText){"false"};
    case SETTING_INT:
        text_add(&text, "%d", *(const int *)value);
        break;
    case SETTING_AUTO_FLOAT:
        if (*(const AutoFloat *)value == 0) return (ValueText){SETTING_AUTO};
        add_floats(&text, value, 1);
        break;
    case SETTING_CHOICE:
        text_add(&text, "%s", setting.row->choices[*(const int *)value]);
        break;
    case SETTING_PATH:
        text_add(&text, "%s", (const char *)value);
        break;
    case SETTING_COLOUR:
        add_colour(&text, value);
        break;
    case SETTING_PLACE:
        if (!place->given) return (ValueText){SETTING_AUTO};
        add_floats(&text, place->at.raw, 3);
        break;
    default:
        add_floats(&text, value, row_numbers(setting.row));
    }
    return finish(text);
}
