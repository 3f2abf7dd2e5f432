// What the user has done to a scene since it was opened, as a list in the order that they did it.
// The settings in force are the scene's files with this list on top, and Save writes the list and
// nothing else. An edit that is over stays in the list, marked with how it ended. One drag of a
// slider is one edit.
#pragma once
#include "io/scene/scene_file.h"

typedef enum {
    EDIT_MADE,     // in the window: it is saved, and asked about before leaving
    EDIT_OVERRIDE, // by --set: it is saved, and not asked about
    EDIT_LOOK      // a way of looking at the scene, which is never saved
} EditKind;

typedef enum {
    EDIT_STANDING,
    EDIT_WITHDRAWN,
    EDIT_GAVE_WAY, // to the last reload, which may yet turn out to have been of half a file
    EDIT_SAVED
} EditState;

typedef struct {
    Setting setting;
    EditKind kind;
    EditState state;
    char *value; // as setting_format() gives it
    // What the files gave at the time, and how far down the chain of bases that was.
    char *in_file;
    int in_source;
    char *in_broken_file; // what they gave on disk, if that could not be loaded
} Edit;

// Starts zeroed.
typedef struct {
    Edit *list;
    size_t count, capacity;
} Edits;

// Notes that `setting` was given its value in `values`. `on_disk` is the files as last read, which
// is `scene` unless they failed to load. With `continuing`, as in one drag of a slider, it takes
// the place of the last edit if that is of the same setting.
void edits_add(Edits *edits, const LoadedScene *scene, const Settings *on_disk, EditKind kind,
               Setting setting, const Settings *values, bool continuing);
// Takes back the setting's standing edits of one kind.
void edits_withdraw(Edits *edits, EditKind kind, Setting setting);
void edits_destroy(Edits *edits);

// Picks out the edits of some settings, to show what the scene would be without them. Overrides are
// never picked.
typedef struct {
    const Setting *settings;
    int count;
    bool looks_only;
} Superseded;

// Gives the scene's settings with the standing edits laid over them, oldest first. `left_out` may
// be NULL.
void edits_apply(const Edits *edits, const LoadedScene *scene, const Superseded *left_out,
                 Settings *settings);
// Whether the user would lose anything by leaving.
bool edits_any_unsaved(const Edits *edits);
// Marks, by setting_ordinal(), the settings that they would lose. Returns how many.
int edits_unsaved(const Edits *edits, bool unsaved[SETTING_COUNT]);

typedef struct {
    int count;
    Setting first;
    EditKind first_kind;
} Conflicts;

// The newer edit wins: withdraws each edit whose setting the files have given a new value since,
// and gives the ones worth telling of. edits_apply() leaves them out even before this.
Conflicts edits_give_way(Edits *edits, const LoadedScene *scene);
// Settles those that gave way to the last reload: they stand again, or are withdrawn for good.
void edits_settle(Edits *edits, bool stand_again);
