#include "demo/editor/document.h"

#include "io/files/file_system.h"
#include "io/files/memory.h"
#include "io/settings/names.h"

#include <string.h>

static bool read_files(const char *name, const char *base_override, LoadedScene *scene, Bytes *text,
                       Error *error) {
    return scene_load_text(name, &base_override, base_override != NULL, scene, text, error);
}

Document *document_open(const char *name, const char *const *overrides, int override_count,
                        EditKind override_kind, Error *error) {
    Document *document = allocate(1, sizeof *document);
    LoadedScene *overridden = allocate(1, sizeof *overridden);
    const bool opened =
        scene_load(name, overrides, override_count, overridden, error) &&
        read_files(name, overridden->base_override, &document->scene, &document->text, error);
    document->base_override = overridden->base_override;
    document->override_kind = overridden->settings.heightmap_alone ? EDIT_OVERRIDE : override_kind;
    document->on_disk = document->scene.settings;
    for (Setting setting = {0}; opened && setting_next(&setting);) {
        // Whoever opens a heightmap wants to see that one.
        const bool is_the_scene = overridden->settings.heightmap_alone &&
                                  override_kind == EDIT_LOOK &&
                                  setting_is_same(setting, setting_named("terrain.heightmap"));
        if (overridden->origins[setting_ordinal(setting)].overridden && !is_the_scene)
            edits_add(&document->edits, &document->scene, &document->on_disk,
                      document->override_kind, setting, &overridden->settings, false);
    }
    free(overridden);
    if (opened) return document;
    document_close(document);
    return NULL;
}

void document_close(Document *document) {
    if (!document) return;
    edits_destroy(&document->edits);
    free(document->text.data);
    free(document);
}

static bool check_not_emptied(const LoadedScene *before, const LoadedScene *now, Error *error) {
    for (int i = 0; i < before->source_count && i < now->source_count; i++) {
        const SceneSource *was = &before->sources[i], *is = &now->sources[i];
        if (strcmp(was->name, is->name) == 0 && was->bytes > 0 && is->bytes == 0 &&
            system_file_facts(is->name).exists)
            return fail(error, ERROR_INPUT,
                        "%s: the file is empty, so the last scene stays until it is written",
                        is->name);
    }
    return true;
}

// Whether the earlier text is the later one, caught in the middle of a line.
static bool was_cut_short(Bytes earlier, Bytes later) {
    return earlier.size > 0 && earlier.size < later.size &&
           earlier.data[earlier.size - 1] != '\n' &&
           bytes_equal(earlier, (Bytes){later.data, earlier.size});
}

bool document_reread(Document *document, Revision *revision, Error *error) {
    const char *name = document->scene.sources[0].name;
    LoadedScene *scene = &revision->scene;
    revision->base_gave_way = false;
    const bool read = read_files(name, document->base_override, scene, &revision->text, error);
    if (!check_not_emptied(&document->scene, scene, error)) return false;
    document->on_disk = scene->settings;
    if (!read) return false;
    if (!bytes_equal(revision->text, document->text))
        edits_settle(&document->edits, was_cut_short(document->text, revision->text));
    revision->base_gave_way = document->base_override && scene->written_base[0] &&
                              strcmp(scene->written_base, document->scene.written_base) != 0;
    if (!revision->base_gave_way) return true;
    free(revision->text.data);
    return read_files(name, NULL, scene, &revision->text, error);
}

bool revision_differs(const Revision *revision, const Document *document) {
    const Settings *now = &revision->scene.settings, *before = &document->scene.settings;
    return !bytes_equal(revision->text, document->text) || settings_differ(now, before) ||
           memcmp(now->chosen, before->chosen, sizeof now->chosen) != 0;
}

Conflicts document_adopt(Document *document, Revision *revision) {
    free(document->text.data);
    document->text = revision->text;
    revision->text = (Bytes){0};
    document->scene = revision->scene;
    if (revision->base_gave_way) document->base_override = NULL;
    return edits_give_way(&document->edits, &document->scene);
}

void document_blame(const Document *document, const LoadedScene *scene, char *lines, size_t size) {
    LoadedScene *edited = allocate(1, sizeof *edited);
    *edited = *scene;
    edits_apply(&document->edits, scene, NULL, &edited->settings);
    for (Setting setting = {0}; setting_next(&setting);)
        if (!setting_equal(&edited->settings, &scene->settings, setting))
            edited->origins[setting_ordinal(setting)] = (Origin){0};
    scene_blame_lines(edited, lines, size);
    free(edited);
}
