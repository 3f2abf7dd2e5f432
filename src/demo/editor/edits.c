#include "demo/editor/edits.h"

#include "io/files/memory.h"
#include "io/files/text.h"
#include "io/settings/value.h"

#include <limits.h>
#include <string.h>

static int source_of(const LoadedScene *scene, Setting setting) {
    const Origin origin = scene->origins[setting_ordinal(setting)];
    return origin.line ? origin.source : INT_MAX;
}

// Whether the files have given the edit's setting a new value since the edit was made. A key that
// has only gone missing does not count: that is how a half-written file looks.
static bool is_outdated(const Edit *edit, const LoadedScene *scene) {
    const int source = source_of(scene, edit->setting);
    const ValueText value = setting_format(&scene->settings, edit->setting);
    return source != INT_MAX && source <= edit->in_source &&
           strcmp(value.text, edit->in_file) != 0 && strcmp(value.text, edit->in_broken_file) != 0;
}

static void release(Edit *edit) {
    free(edit->value);
    free(edit->in_file);
    free(edit->in_broken_file);
}

void edits_add(Edits *edits, const LoadedScene *scene, const Settings *on_disk, EditKind kind,
               Setting setting, const Settings *values, bool continuing) {
    Edit *last = edits->count > 0 ? &edits->list[edits->count - 1] : NULL;
    if (continuing && last && setting_is_same(last->setting, setting) && last->kind == kind &&
        last->state != EDIT_SAVED)
        release(&edits->list[--edits->count]);
    edits->list = reserve(edits->list, &edits->capacity, edits->count + 1, sizeof(Edit));
    edits->list[edits->count++] =
        (Edit){.setting = setting,
               .kind = kind,
               .value = text_copy(setting_format(values, setting).text),
               .in_file = text_copy(setting_format(&scene->settings, setting).text),
               .in_broken_file = text_copy(setting_format(on_disk, setting).text),
               .in_source = source_of(scene, setting)};
}

void edits_withdraw(Edits *edits, EditKind kind, Setting setting) {
    for (size_t i = 0; i < edits->count; i++) {
        Edit *edit = &edits->list[i];
        if (edit->state == EDIT_STANDING && edit->kind == kind &&
            setting_is_same(edit->setting, setting))
            edit->state = EDIT_WITHDRAWN;
    }
}

void edits_destroy(Edits *edits) {
    for (size_t i = 0; i < edits->count; i++)
        release(&edits->list[i]);
    free(edits->list);
    *edits = (Edits){0};
}

static bool is_superseded(const Edit *edit, const Superseded *superseded) {
    if (!superseded || edit->kind == EDIT_OVERRIDE ||
        (superseded->looks_only && edit->kind != EDIT_LOOK))
        return false;
    for (int i = 0; i < superseded->count; i++)
        if (setting_is_same(edit->setting, superseded->settings[i])) return true;
    return false;
}

void edits_apply(const Edits *edits, const LoadedScene *scene, const Superseded *left_out,
                 Settings *settings) {
    *settings = scene->settings;
    for (size_t i = 0; i < edits->count; i++) {
        const Edit *edit = &edits->list[i];
        if (edit->state == EDIT_STANDING && !is_outdated(edit, scene) &&
            !is_superseded(edit, left_out))
            setting_parse(settings, edit->setting, edit->value, "", &(Error){0});
    }
}

static bool is_unsaved(const Edit *edit) {
    return edit->state == EDIT_STANDING && edit->kind == EDIT_MADE;
}

bool edits_any_unsaved(const Edits *edits) {
    for (size_t i = 0; i < edits->count; i++)
        if (is_unsaved(&edits->list[i])) return true;
    return false;
}

int edits_unsaved(const Edits *edits, bool unsaved[SETTING_COUNT]) {
    memset(unsaved, 0, SETTING_COUNT * sizeof *unsaved);
    int count = 0;
    for (size_t i = 0; i < edits->count; i++) {
        const Edit *edit = &edits->list[i];
        if (!is_unsaved(edit)) continue;
        count += !unsaved[setting_ordinal(edit->setting)];
        unsaved[setting_ordinal(edit->setting)] = true;
    }
    return count;
}

Conflicts edits_give_way(Edits *edits, const LoadedScene *scene) {
    Conflicts conflicts = {0};
    bool seen[SETTING_COUNT] = {0};
    for (size_t i = edits->count; i-- > 0;) { // newest first, since that is the value that is lost
        Edit *edit = &edits->list[i];
        if (edit->state != EDIT_STANDING || !is_outdated(edit, scene)) continue;
        edit->state = EDIT_GAVE_WAY;
        const int ordinal = setting_ordinal(edit->setting);
        if (edit->kind == EDIT_LOOK || seen[ordinal]) continue;
        seen[ordinal] = true;
        if (strcmp(edit->value, setting_format(&scene->settings, edit->setting).text) != 0)
            conflicts = (Conflicts){conflicts.count + 1, edit->setting, edit->kind};
    }
    return conflicts;
}

void edits_settle(Edits *edits, bool stand_again) {
    for (size_t i = 0; i < edits->count; i++)
        if (edits->list[i].state == EDIT_GAVE_WAY)
            edits->list[i].state = stand_again ? EDIT_STANDING : EDIT_WITHDRAWN;
}
