#include "settings/scene_save.h"

#include "base/file_system.h"
#include "base/memory.h"
#include "base/path.h"
#include "settings/ini_lines.h"
#include "settings/names.h"
#include "settings/value.h"

#include <ctype.h>
#include <errno.h>
#include <string.h>

typedef struct {
    const Settings *wanted;
    bool pending[SETTING_COUNT]; // differs from the file, and is not written yet
    char *folder;                // of the file, or NULL
    const char *line_break;
    Text text;
} Editor;

// A map in or under the file's folder is named from there, so that the two can move together.
static void add_value(Editor *editor, Setting setting) {
    ValueText value = setting_format(editor->wanted, setting);
    size_t shared = editor->folder ? strlen(editor->folder) : 0;
    bool inside = shared > 1 && setting.row->type == SETTING_PATH &&
                  strncmp(value.text, editor->folder, shared) == 0;
    ini_quote(&editor->text, value.text + (inside ? shared : 0));
    editor->pending[setting_ordinal(setting)] = false;
}

// Each key goes after a line break, so that it follows whatever line the text has reached.
static void add_pending_keys(Editor *editor, Setting section) {
    for (section.row = section.section->rows(); section.row->key; section.row++) {
        if (!editor->pending[setting_ordinal(section)]) continue;
        text_add(&editor->text, "%s%s = ", editor->line_break, section.row->key);
        add_value(editor, section);
    }
}

static void add_pending_sections(Editor *editor) {
    Text *text = &editor->text;
    for (Setting setting = {0}; setting_next(&setting);) {
        if (!editor->pending[setting_ordinal(setting)]) continue;
        if (text->length && !strchr("\r\n", text->data[text->length - 1]))
            text_add(text, "%s", editor->line_break);
        text_add(text, "%s[%s]", text->length ? editor->line_break : "",
                 section_name(setting.section, setting.index).text);
        add_pending_keys(editor, setting);
        text_add(text, "%s", editor->line_break);
    }
}

static bool line_sets(const IniLine *line, Setting *setting) {
    return line->kind == LINE_VALUE && setting_find(line->name, setting);
}

// Copies the file up to the end of the value on `line`, with the new value in its place.
static size_t replace_value(Editor *editor, const char *old, size_t copied, const IniLine *line,
                            Setting setting) {
    text_add_bytes(&editor->text, old + copied, line->value_start - copied);
    bool was_empty = line->value_start == line->value_end;
    if (was_empty && !isblank((unsigned char)old[line->value_start - 1]))
        text_add(&editor->text, " ");
    add_value(editor, setting);
    if (line->value_end < line->end && !isblank((unsigned char)old[line->value_end]))
        text_add(&editor->text, " "); // or the comment might join the value
    return line->value_end;
}

static void edit_lines(Editor *editor, const char *old, const IniLines *lines) {
    // Keys that the file has are changed where they stand, even in a section's second part.
    bool *changed = allocate(lines->count, sizeof *changed);
    Setting setting;
    for (size_t i = 0; i < lines->count; i++) {
        if (!line_sets(&lines->lines[i], &setting)) continue;
        changed[i] = editor->pending[setting_ordinal(setting)];
        editor->pending[setting_ordinal(setting)] = false;
    }

    size_t copied = 0;
    for (size_t i = 0; i < lines->count; i++) {
        const IniLine *line = &lines->lines[i];
        if (changed[i] && line_sets(line, &setting))
            copied = replace_value(editor, old, copied, line, setting);
        bool ends_section = i + 1 == lines->count || line[1].kind == LINE_SECTION;
        if (!ends_section || !line->section || !section_find(line->section, &setting)) continue;
        text_add_bytes(&editor->text, old + copied, line->end - copied);
        copied = line->end;
        add_pending_keys(editor, setting);
    }
    text_add(&editor->text, "%s", old + copied);
    free(changed);
}

// The text of the file at `path`, changed from giving `before` to giving `after`.
static Text edit(const char *path, Bytes old, const Settings *before, const Settings *after) {
    const char *first_break = strpbrk((const char *)old.data, "\r\n");
    Editor editor = {.wanted = after,
                     .folder = path_real_folder(path),
                     .line_break = !first_break || first_break[0] == '\n' ? "\n"
                                   : first_break[1] == '\n'               ? "\r\n"
                                                                          : "\r"};
    for (Setting setting = {0}; setting_next(&setting);)
        editor.pending[setting_ordinal(setting)] = !setting_equal(before, after, setting);

    IniLines lines;
    ini_lines_create(old, path, &lines, &(Error){0}); // it has loaded, so it is text
    edit_lines(&editor, (const char *)old.data, &lines);
    add_pending_sections(&editor);
    ini_lines_destroy(&lines);
    free(editor.folder);
    return editor.text;
}

// A camera may have flown out of range, and a saved file must load.
static bool check_values(const char *name, const Settings *settings, Error *error) {
    Settings scratch;
    settings_default(&scratch);
    for (Setting setting = {0}; setting_next(&setting);) {
        if (setting_equal(&scratch, settings, setting)) continue;
        Error cause = {0};
        if (!setting_parse(&scratch, setting, setting_format(settings, setting).text, "", &cause))
            return fail(error, ERROR_INPUT, "%s: not saved: %s: %s", name,
                        setting_name(setting).text, cause.text);
    }
    return true;
}

static bool save_in_place(const LoadedScene *scene, const Settings *before, const Settings *after,
                          Error *error) {
    const char *path = scene->sources[0].name;
    Bytes old;
    if (!file_read(path, MAX_SCENE_BYTES, &old, error)) return false;
    Text text = edit(path, old, before, after);
    bool saved =
        scene_checksum(old) == scene->checksum
            ? !settings_differ(before, after) || file_write(path, text.data, text.length, error)
            : fail(error, ERROR_INPUT, "%s: not saved: the file was edited after it was loaded",
                   path);
    free(old.data);
    free(text.data);
    return saved;
}

// Takes the first free name of my-meadow.ini, my-meadow-2.ini and so on, and puts it in `path`.
static bool save_as_new(const SceneSource *source, const Settings *before, const Settings *after,
                        char *path, Error *error) {
    bool built_in = source->kind == SOURCE_BUILT_IN;
    Text start = {0};
    text_add(&start, "%s", "");
    if (built_in) text_add(&start, "[scene]\n" BASE_KEY " = %s\n", source->name);
    Text text =
        edit(source->name, (Bytes){(unsigned char *)start.data, start.length}, before, after);

    int stem = (int)(path_extension(source->name) - source->name);
    bool created = false;
    for (int number = 1; !created && (number == 1 || errno == EEXIST); number++) {
        char suffix[16] = "";
        if (number > 1) snprintf(suffix, sizeof suffix, "-%d", number);
        errno = ENAMETOOLONG;
        if (snprintf(path, sizeof(Path), "%s%.*s%s.ini", built_in ? "my-" : "", stem, source->name,
                     suffix) < MAX_PATH_BYTES)
            created = system_create_file(path, text.data, text.length);
    }
    if (!created) file_write_failed(path, error);
    free(start.data);
    free(text.data);
    return created;
}

bool scene_save(LoadedScene *scene, const Settings *settings, Error *error) {
    const SceneSource *source = &scene->sources[0];
    Path path;
    memcpy(path, source->name, sizeof path);
    if (!check_values(path, settings, error)) return false;

    // What the files give with no overrides. A heightmap's new file starts from the defaults.
    LoadedScene *plain = allocate(1, sizeof *plain);
    settings_default(&plain->settings);
    bool saved = source->kind == SOURCE_HEIGHTMAP || scene_load(path, NULL, 0, plain, error);
    if (!saved)
        fail(error, ERROR_INPUT, "%s: not saved: the scene was edited after it was loaded", path);
    else if (source->kind == SOURCE_FILE)
        saved = save_in_place(scene, &plain->settings, settings, error);
    else
        saved = save_as_new(source, &plain->settings, settings, path, error);

    saved = saved && scene_load(path, NULL, 0, plain, error);
    if (saved) *scene = *plain;
    free(plain);
    return saved;
}
