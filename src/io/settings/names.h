// Settings by name, such as "grass.height" or "prop3.kind", in any letter case.
#pragma once
#include "io/settings/table.h"

// Not a row of the table: it says where the rows' values come from.
#define BASE_KEY "base"
#define BASE_NAME "scene." BASE_KEY
#define BASE_HELP "A built-in name or a file whose settings this one starts from."

typedef struct {
    char text[96];
} SettingName;

SettingName section_name(const SettingSection *section, int index);
SettingName setting_name(Setting setting);

// Fills in the section and the index alone.
bool section_find(const char *name, Setting *setting);
bool setting_find(const char *name, Setting *setting);
// For a name that the program itself spells.
Setting setting_named(const char *name);

// The valid name that a wrong one most likely means. Where none is likely, there is no section, or
// the name is empty.
Setting section_nearest(const char *name);
SettingName setting_nearest(const char *name);
