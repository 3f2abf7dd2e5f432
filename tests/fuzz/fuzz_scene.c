// Any text is either refused with a message, or loads, prints and saves without loss.
#include "demo/editor/document_save.h"
#include "io/files/path.h"
#include "io/scene/ini_lines.h"
#include "io/settings/describe.h"
#include "io/settings/names.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const char PATH[] = "fuzzed.ini";

static void write_scene(const void *data, size_t size) {
    remove(PATH);
    assert(file_write(PATH, data, size, &(Error){0}));
}

// Keeps the run from opening files outside its own folder.
static bool has_distant_base(const uint8_t *data, size_t size) {
    Text text = {0};
    text_add_bytes(&text, (const char *)data, size);
    IniLines lines;
    ini_lines_create((Bytes){(unsigned char *)text.data, size}, PATH, &lines, &(Error){0});
    bool distant = false;
    for (const IniLine *line = lines.lines; line != NULL && line < lines.lines + lines.count;
         line++)
        distant |= line->kind == LINE_VALUE && text_matches(line->name, BASE_NAME) &&
                   path_name(line->value) != line->value;
    ini_lines_destroy(&lines);
    free(text.data);
    return distant;
}

static void check_save(LoadedScene *scene) {
    Document *document = document_open(
        PATH, (const char *[]){"grass.height=1.25", "terrain.heightmap=/maps/a #1.png"}, 2,
        EDIT_OVERRIDE, &(Error){0});
    assert(document);
    Settings wanted;
    edits_apply(&document->edits, &document->scene, NULL, &wanted);
    assert(document_save(document, &wanted, &(Error){0}));
    document_close(document);
    assert(scene_load(PATH, NULL, 0, scene, &(Error){0}));
    assert(!settings_differ(&scene->settings, &wanted));
}

static void check_print(const Settings *settings, LoadedScene *scene) {
    char *printed = settings_print(settings);
    write_scene(printed, strlen(printed));
    free(printed);
    assert(scene_load(PATH, NULL, 0, scene, &(Error){0}));
    assert(!settings_differ(settings, &scene->settings));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (has_distant_base(data, size)) return 0;
    write_scene(data, size);
    LoadedScene scene;
    Error error = {0};
    if (!scene_load(PATH, NULL, 0, &scene, &error)) {
        assert(error.kind == ERROR_INPUT && strncmp(error.text, PATH, strlen(PATH)) == 0);
        return 0;
    }
    Settings loaded = scene.settings;
    check_save(&scene);
    check_print(&loaded, &scene);
    return 0;
}
