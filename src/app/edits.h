// Which settings the user has changed and not saved, and what becomes of them when the scene file
// changes underneath.
#pragma once
#include "settings/table.h"

typedef struct {
    bool unsaved[SETTING_COUNT]; // by setting_ordinal()
} Edits;

typedef struct {
    int count;
    Setting first;
} Conflicts;

bool edits_any(const Edits *edits);
// Notes a step from `before` to `after`. A value put back to what was loaded is no longer an edit.
void edits_record(Edits *edits, const Settings *loaded, const Settings *before,
                  const Settings *after);
// Copies the unsaved values of `current` into `settings`.
void edits_apply(const Edits *edits, const Settings *current, Settings *settings);
// Brings into `current` each value that the file changed between `loaded` and `reloaded`, and
// leaves the rest. Returns the edits that gave way to the file.
Conflicts edits_merge(Edits *edits, const Settings *loaded, const Settings *reloaded,
                      Settings *current);
