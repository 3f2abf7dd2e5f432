// The rows of table/*.def at run time, for code that treats every setting alike.
#pragma once
#include "io/settings/settings.h"

#include <stddef.h>

typedef struct {
    const char *name, *help;
    const SettingRow *(*rows)(void); // ends with a null key
    int row_count;
    bool numbered;
    int count;           // 1 unless numbered
    size_t offset, size; // of its first struct within Settings
} SettingSection;

extern const SettingSection SETTING_TABLE[]; // ends with a null name

// One value in a Settings.
typedef struct {
    const SettingSection *section;
    int index; // 0 for [prop1], and for a section with no number
    const SettingRow *row;
} Setting;

// Visits every setting in order: `for (Setting setting = {0}; setting_next(&setting);)`.
bool setting_next(Setting *setting);
// Its place in that order, below SETTING_COUNT.
int setting_ordinal(Setting setting);
static inline bool setting_is_same(Setting a, Setting b) {
    return a.row == b.row && a.index == b.index;
}

void *setting_value(Settings *settings, Setting setting);
const void *setting_const_value(const Settings *settings, Setting setting);
bool setting_equal(const Settings *a, const Settings *b, Setting setting);
void setting_copy(Settings *to, const Settings *from, Setting setting);

// Whether any setting differs, in the whole or in one section.
bool settings_differ(const Settings *a, const Settings *b);
bool section_differs(const Settings *a, const Settings *b, const SettingSection *section,
                     int index);
