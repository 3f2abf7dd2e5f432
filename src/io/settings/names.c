#include "io/settings/names.h"

#include "io/files/text.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// "prop3.kind" is the stem "prop", the number 3 and the key "kind".
typedef struct {
    char stem[64];
    long number; // -1 for none
    const char *key;
} NameParts;

static NameParts split(const char *name) {
    const char *dot = strchr(name, '.');
    int length = (int)strcspn(name, "."), stem = length;
    while (stem > 0 && strchr("0123456789", name[stem - 1]))
        stem--;
    NameParts parts = {.number = stem < length ? strtol(name + stem, NULL, 10) : -1,
                       .key = dot ? dot + 1 : ""};
    while (stem > 0 && stem < length && name[stem - 1] == ' ') // [prop 3]
        stem--;
    snprintf(parts.stem, sizeof parts.stem, "%.*s", stem, name);
    return parts;
}

SettingName section_name(const SettingSection *section, int index) {
    SettingName name;
    if (section->numbered)
        snprintf(name.text, sizeof name.text, "%s%d", section->name, index + 1);
    else
        snprintf(name.text, sizeof name.text, "%s", section->name);
    return name;
}

SettingName setting_name(Setting setting) {
    SettingName name = section_name(setting.section, setting.index);
    size_t used = strlen(name.text);
    snprintf(name.text + used, sizeof name.text - used, ".%s", setting.row->key);
    return name;
}

static int nearest_index(const SettingSection *section, long number) {
    return number < 1 ? 0 : number > section->count ? section->count - 1 : (int)number - 1;
}

bool section_find(const char *name, Setting *setting) {
    NameParts parts = split(name);
    for (const SettingSection *section = SETTING_TABLE; section->name; section++) {
        if (!text_matches(section->name, parts.stem)) continue;
        *setting = (Setting){.section = section, .index = nearest_index(section, parts.number)};
        return parts.number == (section->numbered ? setting->index + 1 : -1);
    }
    return false;
}

bool setting_find(const char *name, Setting *setting) {
    if (!section_find(name, setting)) return false;
    const char *key = split(name).key;
    for (setting->row = setting->section->rows(); setting->row->key; setting->row++)
        if (text_matches(setting->row->key, key)) return true;
    return false;
}

Setting setting_named(const char *name) {
    Setting setting;
    if (!setting_find(name, &setting)) abort();
    return setting;
}

// Letters that are merely left off or added, as in "dist" or "draw_distance", count for little.
static int unlikeness(const char *typed, const char *valid) {
    int distance = text_distance(typed, valid);
    int extra = abs((int)strlen(typed) - (int)strlen(valid));
    bool contained = strlen(typed) > 2 && (strstr(typed, valid) || strstr(valid, typed));
    return contained ? extra + (extra > 0) * 3 : 4 * distance;
}

// Whether one could be a slip for the other: a third of its letters may be wrong.
static bool is_likely(const char *typed, const char *valid) {
    return (strlen(typed) > 2 && (strstr(typed, valid) || strstr(valid, typed))) ||
           3 * text_distance(typed, valid) <= (int)strlen(valid) + (strlen(valid) > 3);
}

Setting section_nearest(const char *name) {
    NameParts parts = split(name);
    const SettingSection *best = SETTING_TABLE;
    for (const SettingSection *section = best + 1; section->name; section++)
        if (unlikeness(parts.stem, section->name) < unlikeness(parts.stem, best->name))
            best = section;
    if (!is_likely(parts.stem, best->name)) return (Setting){0};
    return (Setting){.section = best, .index = nearest_index(best, parts.number)};
}

// A key in the wrong section is about as likely as a key with two or three wrong letters.
// Gives INT_MAX where the key is nothing like it.
static int setting_unlikeness(NameParts typed, const char *section, const char *key) {
    if (!is_likely(typed.key[0] ? typed.key : typed.stem, key)) return INT_MAX;
    if (!typed.key[0]) return unlikeness(typed.stem, key);
    int wrong_section = unlikeness(typed.stem, section);
    // With both parts wrong, there is nothing to go by.
    if (!is_likely(typed.stem, section) && !text_matches(typed.key, key)) return INT_MAX;
    return (wrong_section < 10 ? wrong_section : 10 + wrong_section / 16) +
           unlikeness(typed.key, key);
}

SettingName setting_nearest(const char *name) {
    NameParts typed = split(name);
    SettingName best = {BASE_NAME};
    int lowest = setting_unlikeness(typed, "scene", BASE_KEY);
    for (Setting setting = {0}; setting_next(&setting);) {
        if (setting.index != nearest_index(setting.section, typed.number)) continue;
        int cost = setting_unlikeness(typed, setting.section->name, setting.row->key);
        if (cost >= lowest) continue;
        lowest = cost;
        best = setting_name(setting);
    }
    return lowest < INT_MAX ? best : (SettingName){""};
}
