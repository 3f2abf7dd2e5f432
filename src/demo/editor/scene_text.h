// Changes values in the text of a scene file, and leaves every other byte as the user typed it.
#pragma once
#include "io/files/file.h"
#include "io/settings/names.h"

typedef struct {
    SettingName name;  // as setting_name() gives it, or BASE_NAME
    const char *value; // as setting_format() gives it
    bool is_path;      // and then it is absolute
} Assignment;

// `old` is text that has loaded. Each name may come once, and new keys are added in the order
// given. A path in or under `folder`, which may be NULL, is written relative to it.
Bytes scene_text_edit(Bytes old, const Assignment *assignments, size_t count, const char *folder);
