#include "demo/editor/scene_text.h"

#include "io/files/memory.h"
#include "io/files/text.h"
#include "io/scene/built_in.h"
#include "io/scene/ini_lines.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const Assignment *assignments;
    size_t count;
    bool *placed; // each has a line to go on
    const char *folder, *line_break;
    Text text;
} Editor;

// A map in or under the file's folder is named from there, so that the two can move together.
static void add_value(Editor *editor, const Assignment *assignment) {
    const size_t shared = editor->folder ? strlen(editor->folder) : 0;
    const bool inside = shared > 1 && assignment->is_path &&
                        strncmp(assignment->value, editor->folder, shared) == 0;
    const char *value = assignment->value + (inside ? shared : 0);
    if (inside && built_in_find(value, &(BuiltInScene){0})) text_add(&editor->text, "./");
    ini_quote(&editor->text, value);
}

// Each key goes after a line break, so that it follows whatever line the text has reached.
static void add_keys(Editor *editor, SettingName section) {
    const size_t length = strlen(section.text);
    for (size_t i = 0; i < editor->count; i++) {
        const char *name = editor->assignments[i].name.text;
        if (editor->placed[i] || strncmp(name, section.text, length) != 0 || name[length] != '.')
            continue;
        text_add(&editor->text, "%s%s = ", editor->line_break, name + length + 1);
        add_value(editor, &editor->assignments[i]);
        editor->placed[i] = true;
    }
}

static void add_sections(Editor *editor) {
    Text *text = &editor->text;
    for (size_t i = 0; i < editor->count; i++) {
        if (editor->placed[i]) continue;
        SettingName section = editor->assignments[i].name;
        section.text[strcspn(section.text, ".")] = '\0';
        if (text->length && !strchr("\r\n", text->data[text->length - 1]))
            text_add(text, "%s", editor->line_break);
        text_add(text, "%s[%s]", text->length ? editor->line_break : "", section.text);
        add_keys(editor, section);
        text_add(text, "%s", editor->line_break);
    }
}

// The one that changes this line, or NULL.
static const Assignment *assignment_for(const Editor *editor, const IniLine *line) {
    if (line->kind != LINE_VALUE) return NULL;
    Setting setting;
    const SettingName name =
        setting_find(line->name, &setting) ? setting_name(setting) : (SettingName){BASE_NAME};
    for (size_t i = 0; i < editor->count; i++)
        if (strcmp(editor->assignments[i].name.text, name.text) == 0)
            return &editor->assignments[i];
    return NULL;
}

// Copies the file up to the end of the value on `line`, with the new value in its place.
static size_t replace_value(Editor *editor, const char *old, size_t copied, const IniLine *line,
                            const Assignment *assignment) {
    text_add_bytes(&editor->text, old + copied, line->value_start - copied);
    bool was_empty = line->value_start == line->value_end;
    if (was_empty && !isblank((unsigned char)old[line->value_start - 1]))
        text_add(&editor->text, " ");
    add_value(editor, assignment);
    if (line->value_end < line->end && !isblank((unsigned char)old[line->value_end]))
        text_add(&editor->text, " "); // or the comment might join the value
    return line->value_end;
}

static void edit_lines(Editor *editor, const char *old, const IniLines *lines) {
    // Keys that the file has are changed where they stand, even in a section's second part.
    for (size_t i = 0; i < lines->count; i++) {
        const Assignment *assignment = assignment_for(editor, &lines->lines[i]);
        if (assignment) editor->placed[assignment - editor->assignments] = true;
    }

    size_t copied = 0;
    for (size_t i = 0; i < lines->count; i++) {
        const IniLine *line = &lines->lines[i];
        const Assignment *assignment = assignment_for(editor, line);
        if (assignment) copied = replace_value(editor, old, copied, line, assignment);
        Setting setting;
        bool ends_section = i + 1 == lines->count || line[1].kind == LINE_SECTION;
        if (!ends_section || !line->section || !section_find(line->section, &setting)) continue;
        text_add_bytes(&editor->text, old + copied, line->end - copied);
        copied = line->end;
        add_keys(editor, section_name(setting.section, setting.index));
    }
    text_add(&editor->text, "%s", old + copied);
}

Bytes scene_text_edit(Bytes old, const Assignment *assignments, size_t count, const char *folder) {
    const char *first_break = strpbrk((const char *)old.data, "\r\n");
    Editor editor = {.assignments = assignments,
                     .count = count,
                     .placed = allocate(count, sizeof(bool)),
                     .folder = folder,
                     .line_break = !first_break || first_break[0] == '\n' ? "\n"
                                   : first_break[1] == '\n'               ? "\r\n"
                                                                          : "\r"};
    IniLines lines;
    ini_lines_create(old, "", &lines, &(Error){0});
    edit_lines(&editor, (const char *)old.data, &lines);
    add_sections(&editor);
    ini_lines_destroy(&lines);
    free(editor.placed);
    return (Bytes){(unsigned char *)editor.text.data, editor.text.length};
}
