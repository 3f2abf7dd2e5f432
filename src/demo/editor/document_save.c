#include "demo/editor/document_save.h"

#include "demo/editor/scene_text.h"
#include "io/files/file_system.h"
#include "io/files/memory.h"
#include "io/files/path.h"
#include "io/files/text.h"
#include "io/scene/built_in.h"
#include "io/settings/value.h"

#include <string.h>

static bool is_to_save(const Edit *edit) {
    return edit->state == EDIT_STANDING && edit->kind != EDIT_LOOK;
}

// What goes into the file.
typedef struct {
    Settings values;
    bool wanted[SETTING_COUNT]; // by setting_ordinal()
    bool base_wanted;
} Changes;

static void want_as_shown(Changes *changes, const Settings *shown, const char *name) {
    const Setting setting = setting_named(name);
    setting_copy(&changes->values, shown, setting);
    changes->wanted[setting_ordinal(setting)] = true;
}

// A file that does not exist yet must also say what it is a scene of.
static void want_foundation(Changes *changes, const LoadedScene *scene, const Settings *shown) {
    changes->base_wanted |= scene->sources[0].kind == SOURCE_BUILT_IN;
    if (scene->sources[0].kind != SOURCE_HEIGHTMAP) return;
    want_as_shown(changes, &scene->settings, "terrain.heightmap");
    if (!shown) return;
    want_as_shown(changes, shown, "terrain.size");
    want_as_shown(changes, shown, "terrain.height");
    if (shown->terrain.depth > 0) want_as_shown(changes, shown, "terrain.depth");
}

// In another folder, the file's own relative paths would lead nowhere.
static void want_paths(Changes *changes, const LoadedScene *scene) {
    for (Setting setting = {0}; setting_next(&setting);) {
        const Origin origin = scene->origins[setting_ordinal(setting)];
        changes->wanted[setting_ordinal(setting)] |=
            setting.row->type == SETTING_PATH && origin.line && origin.source == 0;
    }
}

static bool is_moving(const LoadedScene *scene, const char *folder) {
    if (scene->sources[0].kind != SOURCE_FILE) return false;
    return !folder || strcmp(scene->sources[0].folder, folder) != 0;
}

// The base to write, as a built-in name or an absolute path. Release with free().
static char *base_of(const Document *document, bool overridden) {
    const LoadedScene *scene = &document->scene;
    const SceneSource *own = &scene->sources[0], *base = &scene->sources[1];
    if (own->kind == SOURCE_BUILT_IN) return text_copy(own->name);
    if (!overridden && document->base_override) // the file's own, which was never read
        return scene->written_base[0] && !built_in_find(scene->written_base, &(BuiltInScene){0})
                   ? path_resolve(own->folder, scene->written_base)
                   : text_copy(scene->written_base);
    if (scene->source_count == 1) return text_copy("");
    char *real = base->kind == SOURCE_FILE ? system_real_path(base->name) : NULL;
    return real ? real : text_copy(base->name);
}

static Bytes write_changes(const Document *document, const Changes *changes, const char *base,
                           const char *folder) {
    Assignment *assignments = allocate(SETTING_COUNT + 1, sizeof *assignments);
    size_t count = 0;
    if (changes->base_wanted)
        assignments[count++] = (Assignment){{BASE_NAME}, text_copy(base), path_is_absolute(base)};
    for (Setting setting = {0}; setting_next(&setting);)
        if (changes->wanted[setting_ordinal(setting)])
            assignments[count++] = (Assignment){
                setting_name(setting), text_copy(setting_format(&changes->values, setting).text),
                setting.row->type == SETTING_PATH};
    const bool has_file = document->scene.sources[0].kind == SOURCE_FILE;
    const Bytes text = scene_text_edit(has_file ? document->text : (Bytes){(unsigned char[]){0}, 0},
                                       assignments, count, folder);
    for (size_t i = 0; i < count; i++)
        free((char *)assignments[i].value);
    free(assignments);
    return text;
}

Bytes document_text(const Document *document, const Settings *shown, const char *path) {
    const LoadedScene *scene = &document->scene;
    const bool base_overridden = document->base_override && document->override_kind != EDIT_LOOK;
    char *folder = path_real_folder(path), *base = base_of(document, base_overridden);
    Changes *changes = allocate(1, sizeof *changes);
    changes->values = scene->settings;
    const bool moving = is_moving(scene, folder);
    changes->base_wanted = base_overridden || (moving && base[0]);
    want_foundation(changes, scene, shown);
    if (moving) want_paths(changes, scene);
    for (size_t i = 0; i < document->edits.count; i++) {
        const Edit *edit = &document->edits.list[i];
        if (!is_to_save(edit)) continue;
        setting_parse(&changes->values, edit->setting, edit->value, "", &(Error){0});
        changes->wanted[setting_ordinal(edit->setting)] = true;
    }
    const Bytes text = write_changes(document, changes, base, folder);
    free(changes);
    free(base);
    free(folder);
    return text;
}

// The saved values count as the file's from now on, even if its bases cannot be read just now.
static void note_saved(Document *document, Bytes text) {
    for (size_t i = 0; i < document->edits.count; i++) {
        Edit *edit = &document->edits.list[i];
        if (!is_to_save(edit)) continue;
        setting_parse(&document->scene.settings, edit->setting, edit->value, "", &(Error){0});
        document->scene.origins[setting_ordinal(edit->setting)] = (Origin){.source = 0, .line = 1};
        setting_copy(&document->on_disk, &document->scene.settings, edit->setting);
        edit->state = EDIT_SAVED;
        // A way of looking at this setting is not undone by our own change to the file.
        for (Edit *look = edit + 1; look < document->edits.list + document->edits.count; look++) {
            if (!setting_is_same(look->setting, edit->setting)) continue;
            free(look->in_file);
            look->in_file = text_copy(edit->value);
        }
    }
    if (document->override_kind != EDIT_LOOK) document->base_override = NULL;
    free(document->text.data);
    document->text = text;
}

bool document_save(Document *document, const Settings *shown, Error *error) {
    const char *path = document->scene.sources[0].name;
    if (!system_file_facts(path).exists)
        return fail(error, ERROR_INPUT, "%s: not saved: the file is gone", path);
    Bytes on_disk;
    if (!file_read(path, MAX_SCENE_BYTES, &on_disk, error)) return false;
    const Bytes text = document_text(document, shown, path);
    const bool saved =
        !bytes_equal(on_disk, document->text)
            ? fail(error, ERROR_INPUT, "%s: not saved: the file has changes that are not loaded",
                   path)
            : bytes_equal(on_disk, text) || file_write(path, text.data, text.size, error);
    free(on_disk.data);
    if (saved)
        note_saved(document, text);
    else
        free(text.data);
    return saved;
}

bool document_save_as(Document *document, const Settings *shown, const char *path, Error *error) {
    const Bytes text = document_text(document, shown, path);
    if (!system_create_file(path, text.data, text.size)) {
        file_write_failed(path, error);
        free(text.data);
        return false;
    }
    note_saved(document, text);
    LoadedScene *scene = &document->scene;
    if (scene->sources[0].kind == SOURCE_BUILT_IN) document->base_override = NULL;
    scene->sources[0] = scene_file_source(path);
    return true;
}

// Where a new file may go, in the order that they are tried.
typedef enum { FOLDER_OF_SCENE, FOLDER_WORKING, FOLDER_HOME, FOLDER_COUNT } Folder;

// Returns false if that folder is of no use.
static bool make_name(const Document *document, NameUse use, Folder folder, int number, Path path) {
    const SceneSource *source = &document->scene.sources[0];
    const char *name = path_name(source->name), *home = system_home_folder();
    Text text = {0};
    if (folder == FOLDER_OF_SCENE)
        text_add_bytes(&text, source->name, (size_t)(name - source->name));
    if (folder == FOLDER_HOME && home) text_add(&text, "%s/", home);
    const size_t folder_length = text.length;
    text_add(&text, ".");
    const bool usable = system_may_write(text.data);
    text.length = folder_length;
    text_add(&text, "%s%.*s%s", source->kind == SOURCE_BUILT_IN ? "my-" : "",
             (int)(path_extension(name) - name), name, use == NAME_OF_DRAFT ? "-unsaved" : "");
    if (number > 1) text_add(&text, "-%d", number);
    const bool fits = snprintf(path, sizeof(Path), "%s.ini", text.data) < MAX_PATH_BYTES;
    free(text.data);
    return usable && fits;
}

bool document_free_name(const Document *document, NameUse use, Path path, Error *error) {
    const bool copies_file = use == NAME_OF_COPY && document->scene.sources[0].kind == SOURCE_FILE;
    for (Folder folder = FOLDER_OF_SCENE; folder < FOLDER_COUNT; folder++)
        for (int number = copies_file ? 2 : 1; make_name(document, use, folder, number, path);
             number++)
            if (!system_file_facts(path).exists) return true;
    path[0] = '\0';
    return fail(error, ERROR_SYSTEM,
                "%s: neither its folder, the working folder nor your home folder can be written to",
                document->scene.sources[0].name);
}

bool document_find_draft(const Document *document, Path path) {
    enum { MOST_DRAFTS = 20 };
    for (Folder folder = FOLDER_OF_SCENE; folder < FOLDER_COUNT; folder++) {
        if (!make_name(document, NAME_OF_DRAFT, folder, 1, path)) continue;
        for (int number = MOST_DRAFTS; number > 0; number--)
            if (make_name(document, NAME_OF_DRAFT, folder, number, path) &&
                system_file_facts(path).exists)
                return true;
        return false;
    }
    return false;
}
