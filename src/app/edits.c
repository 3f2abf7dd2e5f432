#include "app/edits.h"

#include <string.h>

bool edits_any(const Edits *edits) {
    return memchr(edits->unsaved, true, sizeof edits->unsaved) != NULL;
}

void edits_record(Edits *edits, const Settings *loaded, const Settings *before,
                  const Settings *after) {
    for (Setting setting = {0}; setting_next(&setting);)
        if (!setting_equal(before, after, setting))
            edits->unsaved[setting_ordinal(setting)] = !setting_equal(loaded, after, setting);
}

void edits_apply(const Edits *edits, const Settings *current, Settings *settings) {
    for (Setting setting = {0}; setting_next(&setting);)
        if (edits->unsaved[setting_ordinal(setting)]) setting_copy(settings, current, setting);
}

Conflicts edits_merge(Edits *edits, const Settings *loaded, const Settings *reloaded,
                      Settings *current) {
    Conflicts conflicts = {0};
    for (Setting setting = {0}; setting_next(&setting);) {
        if (setting_equal(loaded, reloaded, setting)) continue;
        bool *unsaved = &edits->unsaved[setting_ordinal(setting)];
        if (*unsaved && !setting_equal(current, reloaded, setting) && conflicts.count++ == 0)
            conflicts.first = setting;
        *unsaved = false;
        setting_copy(current, reloaded, setting);
    }
    return conflicts;
}
