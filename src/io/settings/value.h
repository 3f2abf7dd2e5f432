// One setting's value to and from text.
#pragma once
#include "base/error.h"
#include "io/settings/table.h"

// `text` has no quotes or comment. A path is made absolute from the folder of the file `named_by`,
// or from the working folder if that is "". The setting then counts as chosen. On failure nothing
// changes, and the message is the cause alone, with no file or setting name.
bool setting_parse(Settings *settings, Setting setting, const char *text, const char *named_by,
                   Error *error);
// Parses back to the very same bits.
ValueText setting_format(const Settings *settings, Setting setting);
void setting_reset(Settings *settings, Setting setting);
