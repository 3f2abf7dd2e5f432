#include "io/settings/table.h"

#include "io/settings/value.h"

#include <string.h>

SETTING_CHOICES(SETTING_CHOICE_NAMES)
SETTING_SECTIONS(SETTING_ROWS_FUNCTION, SETTING_ROWS_FUNCTION)

#define SECTION(type, field, list, is_numbered, how_many, help_text) \
    {.name = #field, \
     .help = help_text, \
     .rows = field##_rows, \
     .row_count = list(SETTING_TALLY_ROW), \
     .numbered = is_numbered, \
     .count = how_many, \
     .offset = offsetof(Settings, field), \
     .size = sizeof(type)},
#define ONE(type, name, rows, help) SECTION(type, name, rows, false, 1, help)
#define MANY(type, name, rows, count, help) SECTION(type, name, rows, true, count, help)
const SettingSection SETTING_TABLE[] = {SETTING_SECTIONS(ONE, MANY){0}};

bool setting_next(Setting *setting) {
    if (!setting->section) {
        setting->section = SETTING_TABLE;
    } else if ((++setting->row)->key) {
        return true;
    } else if (++setting->index == setting->section->count) {
        setting->index = 0;
        if (!(++setting->section)->name) return false;
    }
    setting->row = setting->section->rows();
    return true;
}

int setting_ordinal(Setting setting) {
    int ordinal = setting.index * setting.section->row_count;
    for (const SettingSection *section = SETTING_TABLE; section < setting.section; section++)
        ordinal += section->count * section->row_count;
    return ordinal + (int)(setting.row - setting.section->rows());
}

static size_t offset_of(Setting setting) {
    return setting.section->offset + setting.index * setting.section->size + setting.row->offset;
}

void *setting_value(Settings *settings, Setting setting) {
    return (char *)settings + offset_of(setting);
}

const void *setting_const_value(const Settings *settings, Setting setting) {
    return (const char *)settings + offset_of(setting);
}

bool setting_equal(const Settings *a, const Settings *b, Setting setting) {
    const void *first = setting_const_value(a, setting), *second = setting_const_value(b, setting);
    if (setting.row->type == SETTING_PATH) return strcmp(first, second) == 0;
    if (setting.row->type != SETTING_PLACE) return memcmp(first, second, setting.row->size) == 0;
    const Place *here = first, *there = second;
    return here->given == there->given && (!here->given || glms_vec3_eqv(here->at, there->at));
}

void setting_copy(Settings *to, const Settings *from, Setting setting) {
    memmove(setting_value(to, setting), setting_const_value(from, setting), setting.row->size);
    to->chosen[setting_ordinal(setting)] = from->chosen[setting_ordinal(setting)];
}

bool section_differs(const Settings *a, const Settings *b, const SettingSection *section,
                     int index) {
    for (const SettingRow *row = section->rows(); row->key; row++)
        if (!setting_equal(a, b, (Setting){section, index, row})) return true;
    return false;
}

bool settings_differ(const Settings *a, const Settings *b) {
    for (Setting setting = {0}; setting_next(&setting);)
        if (!setting_equal(a, b, setting)) return true;
    return false;
}

Rebuild settings_changes(const Settings *before, const Settings *after) {
    Rebuild changes = REBUILD_NOTHING;
    for (Setting setting = {0}; setting_next(&setting);)
        if (!setting_equal(before, after, setting)) changes |= setting.row->rebuild;
    return changes;
}

void settings_default(Settings *settings) {
    memset(settings, 0, sizeof *settings);
    for (const SettingSection *section = SETTING_TABLE; section->name; section++) {
        for (const SettingRow *row = section->rows(); row->key; row++)
            setting_reset(settings, (Setting){section, 0, row});
        char *first = (char *)settings + section->offset;
        for (int index = 1; index < section->count; index++)
            memcpy(first + index * section->size, first, section->size);
    }
}
