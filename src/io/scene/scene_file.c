#include "io/scene/scene_file.h"

#include "io/files/file_system.h"
#include "io/files/memory.h"
#include "io/files/path.h"
#include "io/pictures/foreign_file.h"
#include "io/scene/built_in.h"
#include "io/scene/ini_lines.h"
#include "io/settings/names.h"
#include "io/settings/value.h"

#include <stdarg.h>
#include <string.h>

typedef struct {
    LoadedScene *scene;
    Error *error;
    int problems, unshown;
    Bytes own_text;
} Loader;

// Where a value was typed. `file` is NULL for the scene's own name, and OVERRIDE for an override.
typedef struct {
    const char *file;
    int line;
} Where;

static const char OVERRIDE[] = "--set";

// Keeps room for one long message and the count of the rest.
static bool is_full(const Loader *loader) {
    return strlen(loader->error->text) > sizeof loader->error->text - 1500;
}

PRINTF_LIKE(3, 4) static void report(Loader *loader, Where where, const char *format, ...) {
    loader->problems++;
    if (is_full(loader)) {
        loader->unshown++;
        return;
    }
    char message[1400];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (where.line)
        fail(loader->error, ERROR_INPUT, "%s:%d: %s", where.file, where.line, message);
    else if (where.file)
        fail(loader->error, ERROR_INPUT, "%s: %s", where.file, message);
    else
        fail(loader->error, ERROR_INPUT, "%s", message);
}

static const char WHERE_LISTED[] = "--print-config lists them all";

static void report_section(Loader *loader, Where where, const char *name) {
    Setting near = section_nearest(name);
    const SettingSection *section = near.section;
    if (!section) {
        report(loader, where, "unknown section [%s]; %s", text_excerpt(name).text, WHERE_LISTED);
        return;
    }
    Text numbering = {0};
    if (section->numbered)
        text_add(&numbering, " They run from [%s1] to [%s%d].", section->name, section->name,
                 section->count);
    report(loader, where, "unknown section [%s]; did you mean [%s]?%s", text_excerpt(name).text,
           section_name(section, near.index).text, numbering.data ? numbering.data : "");
    free(numbering.data);
}

static bool find_setting(Loader *loader, Where where, const char *name, Setting *setting) {
    if (setting_find(name, setting)) return true;
    const SettingName near = is_full(loader) ? (SettingName){""} : setting_nearest(name);
    report(loader, where, "unknown key %s%s; %s%s%s", text_excerpt(name).text,
           where.line && !strchr(name, '.') ? " above the first [section]" : "",
           near.text[0] ? "did you mean " : WHERE_LISTED, near.text, near.text[0] ? "?" : "");
    return false;
}

static void set(Loader *loader, Where where, Setting setting, const char *value,
                const char *named_by) {
    Error cause = {0};
    if (!setting_parse(&loader->scene->settings, setting, value, named_by, &cause))
        report(loader, where, "%s: %s", setting_name(setting).text, cause.text);
}

static const char *paths_start_from(const SceneSource *source) {
    return source->kind == SOURCE_FILE ? source->name : "";
}

static void apply_value(Loader *loader, int source_index, const IniLine *line) {
    const SceneSource *source = &loader->scene->sources[source_index];
    Where where = {source->name, line->number};
    Setting setting;
    // An unknown section is reported once, at its header.
    if (line->section[0] && !section_find(line->section, &setting)) return;
    if (!find_setting(loader, where, line->name, &setting)) return;

    Origin *origin = &loader->scene->origins[setting_ordinal(setting)];
    if (origin->line && origin->source == source_index)
        report(loader, where, "duplicate key %s: it is already set on line %d",
               setting_name(setting).text, origin->line);
    else
        *origin = (Origin){.source = source_index, .line = line->number};
    set(loader, where, setting, line->value, paths_start_from(source));
    loader->scene->settings.chosen[setting_ordinal(setting)] = source->kind == SOURCE_FILE;
}

static bool names_base(const IniLine *line) {
    return line->kind == LINE_VALUE && text_matches(line->name, BASE_NAME);
}

static void apply_lines(Loader *loader, int source_index, const IniLines *lines,
                        const IniLine *base) {
    for (size_t i = 0; i < lines->count; i++) {
        const IniLine *line = &lines->lines[i];
        Where where = {loader->scene->sources[source_index].name, line->number};
        Setting section;
        if (line->kind == LINE_BROKEN) report(loader, where, "%s", line->problem);
        if (line->kind != LINE_VALUE && line->section &&
            (strchr(line->section, '.') || !section_find(line->section, &section)))
            report_section(loader, where, line->section);
        if (line->kind == LINE_VALUE && !names_base(line)) apply_value(loader, source_index, line);
        if (base && line != base && names_base(line))
            report(loader, where, "duplicate key %s: it is already set on line %d", BASE_NAME,
                   base->number);
    }
}

static bool same_source(const SceneSource *a, const SceneSource *b) {
    if (a->kind != b->kind) return false;
    return a->kind == SOURCE_FILE ? path_is_same_file(a->name, b->name)
                                  : strcmp(a->name, b->name) == 0;
}

static bool check_chain(Loader *loader, Where where, const SceneSource *next) {
    const LoadedScene *scene = loader->scene;
    for (int first = 0; first < scene->source_count; first++) {
        if (!same_source(&scene->sources[first], next)) continue;
        Text cycle = {0};
        for (int i = first; i < scene->source_count; i++)
            text_add(&cycle, "%s -> ", scene->sources[i].name);
        report(loader, where, "%s: a cycle of bases: %s%s", BASE_NAME, cycle.data, next->name);
        free(cycle.data);
        return false;
    }
    if (scene->source_count <= MAX_BASE_DEPTH) return true;
    report(loader, where, "%s: bases are nested too deep; the limit is %d", BASE_NAME,
           MAX_BASE_DEPTH);
    return false;
}

SceneSource scene_file_source(const char *path) {
    SceneSource source = {.kind = SOURCE_FILE};
    char *folder = path_real_folder(path);
    snprintf(source.name, sizeof source.name, "%s", path);
    snprintf(source.folder, sizeof source.folder, "%s", folder ? folder : "");
    free(folder);
    return source;
}

// Paths go by the real file, so a link to a scene finds the same bases. Any other scene's bases
// keep their short names, for messages. Release with free().
static char *find_base(const char *named_by, const char *name) {
    char *beside = path_resolve(named_by, "."), *real = path_real_folder(named_by);
    char *path = path_resolve(!real || path_is_same_file(beside, real) ? named_by : real, name);
    free(beside);
    free(real);
    return path;
}

// Adds the scene called `name` to the chain of sources. Returns NULL if it cannot join.
static SceneSource *add_source(Loader *loader, Where where, const char *name,
                               const char *named_by) {
    BuiltInScene built_in;
    const SourceKind kind = built_in_find(name, &built_in)            ? SOURCE_BUILT_IN
                            : !where.file && heightmap_is_named(name) ? SOURCE_HEIGHTMAP
                                                                      : SOURCE_FILE;
    char *path = where.file ? find_base(named_by, name) : NULL;
    const char *full = kind == SOURCE_BUILT_IN ? built_in.name : path ? path : name;
    const bool fits = strlen(full) < MAX_PATH_BYTES;
    SceneSource source = scene_file_source(full);
    source.kind = kind;
    free(path);
    if (!fits)
        report(loader, where, "%s: the path is over %d bytes", text_excerpt(name).text,
               MAX_PATH_BYTES - 1);
    if (!fits || !check_chain(loader, where, &source)) return NULL;
    loader->scene->sources[loader->scene->source_count] = source;
    return &loader->scene->sources[loader->scene->source_count++];
}

static bool read_source(const SceneSource *source, Bytes *text, Error *error) {
    BuiltInScene built_in;
    if (source->kind == SOURCE_BUILT_IN && built_in_find(source->name, &built_in)) {
        *text = (Bytes){allocate(built_in.file->size + 1, 1), built_in.file->size};
        memcpy(text->data, built_in.file->bytes, text->size);
        return true;
    }
    if (path_extension(source->name)[0] || system_file_facts(source->name).exists)
        return check_not_foreign(source->name, error) &&
               file_read(source->name, MAX_SCENE_BYTES, text, error);

    Text names = {0};
    for (int i = 0; built_in_scene(i, &built_in); i++)
        text_add(&names, "%s%s", i > 0 ? ", " : "", built_in.name);
    fail(error, ERROR_INPUT, "%s: no such file or built-in scene; the built-in scenes are %s",
         source->name, names.data);
    free(names.data);
    return false;
}

static void stand_for_heightmap(Loader *loader, const char *path) {
    Where where = {path, 0};
    loader->scene->settings.heightmap_alone = true;
    if (!system_file_facts(path).exists) report(loader, where, "no such file");
    set(loader, where, setting_named("terrain.heightmap"), path, "");
}

// Text in another format has a mistake on every line, and a list of them helps nobody.
static bool check_is_scene(const IniLines *lines, const char *name, Error *error) {
    enum { FEW_LINES = 3 };
    Setting setting;
    for (size_t i = 0; i < lines->count; i++) {
        const IniLine *line = &lines->lines[i];
        if (line->kind == LINE_SECTION ||
            (line->kind == LINE_VALUE && section_find(line->name, &setting)))
            return true;
    }
    return lines->count <= FEW_LINES || path_ends_in(name, ".ini") ||
           fail(error, ERROR_INPUT,
                "%s: not a scene file or a heightmap: it is text, with no [section] in it", name);
}

static void load_base(Loader *loader, Where where, const char *name, const char *named_by);

// `base_override` is NULL unless the command line gives scene.base.
static void load_source(Loader *loader, Where where, SceneSource *source,
                        const char *base_override) {
    int source_index = (int)(source - loader->scene->sources);
    Bytes text = {0};
    IniLines lines = {0};
    Error cause = {0};
    if (source->kind != SOURCE_HEIGHTMAP &&
        !(read_source(source, &text, &cause) &&
          ini_lines_create(text, source->name, &lines, &cause) &&
          check_is_scene(&lines, source->name, &cause))) {
        report(loader, where, "%s%s", where.file ? BASE_NAME ": " : "", cause.text);
        ini_lines_destroy(&lines);
    }
    source->bytes = text.size;
    if (source_index == 0)
        loader->own_text = text;
    else
        free(text.data);

    const IniLine *base = NULL;
    for (size_t i = 0; i < lines.count && !base; i++)
        if (names_base(&lines.lines[i])) base = &lines.lines[i];
    if (base && source_index == 0)
        snprintf(loader->scene->written_base, sizeof(Path), "%s", base->value);
    if (base_override)
        load_base(loader, (Where){OVERRIDE, 0}, base_override, "");
    else if (base)
        load_base(loader, (Where){source->name, base->number}, base->value,
                  paths_start_from(source));
    apply_lines(loader, source_index, &lines, base);
    if (source->kind == SOURCE_HEIGHTMAP) stand_for_heightmap(loader, source->name);
    ini_lines_destroy(&lines);
}

static void load_base(Loader *loader, Where where, const char *name, const char *named_by) {
    SceneSource *source = name[0] ? add_source(loader, where, name, named_by) : NULL;
    if (source) load_source(loader, where, source, NULL);
}

typedef struct {
    Text name, value; // no value if there was no "="
} Override;

static Override split_override(const char *text) {
    Override override = {0};
    const char *sign = text + strcspn(text, "=");
    ini_unquote(&override.name, text, sign);
    if (*sign) ini_unquote(&override.value, sign + 1, sign + strlen(sign));
    return override;
}

static void apply_override(Loader *loader, const Override *override) {
    Where where = {OVERRIDE, 0};
    const char *name = override->name.data;
    Setting setting;
    if (!override->value.data) {
        report(loader, where, "\"%s\" has no value; expected SECTION.KEY=VALUE",
               text_excerpt(name).text);
    } else if (!text_matches(name, BASE_NAME) && find_setting(loader, where, name, &setting)) {
        set(loader, where, setting, override->value.data, "");
        loader->scene->origins[setting_ordinal(setting)] = (Origin){.overridden = true};
    }
}

// The map that the setting names, or NULL.
static const char *map_path(const Settings *settings, Setting setting) {
    const char *path = setting_const_value(settings, setting);
    return setting.row->type == SETTING_PATH && path[0] ? path : NULL;
}

// A scene with errors never reaches the code that reads maps, so missing ones are told here.
static void report_missing_maps(Loader *loader) {
    const LoadedScene *scene = loader->scene;
    for (Setting setting = {0}; setting_next(&setting);) {
        const char *path = map_path(&scene->settings, setting);
        Origin origin = scene->origins[setting_ordinal(setting)];
        if (path && origin.line && !system_file_facts(path).exists)
            report(loader, (Where){scene->sources[origin.source].name, origin.line},
                   "%s: %s: no such file", setting_name(setting).text, path);
    }
}

bool scene_load_text(const char *name, const char *const *override_texts, int override_count,
                     LoadedScene *scene, Bytes *text, Error *error) {
    Loader loader = {.scene = scene, .error = error};
    Override *overrides = allocate((size_t)override_count, sizeof *overrides);
    const char *base_override = NULL, *base_override_text = NULL;
    for (int i = 0; i < override_count; i++) {
        overrides[i] = split_override(override_texts[i]);
        if (!text_matches(overrides[i].name.data, BASE_NAME)) continue;
        base_override = overrides[i].value.data;
        base_override_text = override_texts[i];
    }

    Path own_name; // `name` may point into `scene`
    bool fits = snprintf(own_name, sizeof own_name, "%s", name) < MAX_PATH_BYTES;
    memset(scene, 0, sizeof *scene);
    settings_default(&scene->settings);
    scene->base_override = base_override_text;
    SceneSource *source = add_source(&loader, (Where){0}, fits ? own_name : name, "");
    if (source) load_source(&loader, (Where){0}, source, base_override);

    for (int i = 0; i < override_count; i++) {
        apply_override(&loader, &overrides[i]);
        free(overrides[i].name.data);
        free(overrides[i].value.data);
    }
    free(overrides);

    if (loader.problems) report_missing_maps(&loader);
    if (loader.unshown) fail(error, ERROR_INPUT, "%s: and %d more", own_name, loader.unshown);
    *text = loader.own_text;
    return !loader.problems && source;
}

bool scene_load(const char *name, const char *const *overrides, int override_count,
                LoadedScene *scene, Error *error) {
    Bytes text;
    const bool loaded = scene_load_text(name, overrides, override_count, scene, &text, error);
    free(text.data);
    return loaded;
}

static bool is_about(const char *message, const char *subject) {
    return subject && strncmp(message, subject, strlen(subject)) == 0 &&
           message[strlen(subject)] == ':';
}

static void add_blame(Text *text, const LoadedScene *scene, const char *message) {
    for (Setting setting = {0}; setting_next(&setting);) {
        Origin origin = scene->origins[setting_ordinal(setting)];
        if (!origin.line) continue;
        SettingName name = setting_name(setting);
        bool named = is_about(message, name.text);
        if (!named && !is_about(message, map_path(&scene->settings, setting))) continue;
        text_add(text, "%s:%d: ", scene->sources[origin.source].name, origin.line);
        if (!named) text_add(text, "%s: ", name.text);
        return;
    }
}

void scene_blame_lines(const LoadedScene *scene, char *lines, size_t size) {
    Text text = {0};
    for (const char *line = lines; *line;) {
        size_t length = strcspn(line, "\n");
        length += line[length] == '\n';
        add_blame(&text, scene, line);
        text_add_bytes(&text, line, length);
        line += length;
    }
    if (text.data) snprintf(lines, size, "%s", text.data);
    free(text.data);
}

void scene_blame(const LoadedScene *scene, Error *error) {
    scene_blame_lines(scene, error->text, sizeof error->text);
}

int scene_files(const LoadedScene *scene, const char **paths, int capacity) {
    int count = 0;
    for (int i = 0; i < scene->source_count && count < capacity; i++)
        if (scene->sources[i].kind == SOURCE_FILE) paths[count++] = scene->sources[i].name;
    for (Setting setting = {0}; setting_next(&setting) && count < capacity;) {
        const char *path = map_path(&scene->settings, setting);
        if (path) paths[count++] = path;
    }
    return count;
}
