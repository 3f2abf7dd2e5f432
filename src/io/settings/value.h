// One setting's value to and from text.
#pragma once
#include "base/error.h"
#include "io/settings/table.h"

typedef struct {
    char text[MAX_PATH_BYTES];
} ValueText;

// `text` has no quotes or comment. A path is made absolute from the folder of the file `named_by`,
// or from the working folder if that is "". The setting then counts as chosen. On failure nothing
// changes, and the message is the cause alone, with no file or setting name.
bool setting_parse(Settings *settings, Setting setting, const char *text, const char *named_by,
                   Error *error);
// Parses back to the very same bits.
ValueText setting_format(const Settings *settings, Setting setting);
void setting_reset(Settings *settings, Setting setting);
// What a row accepts, such as "0 to 1" or "blade or tuft".
ValueText setting_range(const SettingRow *row);
