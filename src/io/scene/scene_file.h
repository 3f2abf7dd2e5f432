// From what the user names on the command line to a checked Settings.
#pragma once
#include "io/files/file.h"
#include "io/settings/table.h"

enum { MAX_SCENE_BYTES = 4 << 20, MAX_BASE_DEPTH = 32 };

typedef enum { SOURCE_BUILT_IN, SOURCE_FILE, SOURCE_HEIGHTMAP } SourceKind;

typedef struct {
    SourceKind kind;
    Path name;   // a built-in's name, or a path that opens from the working folder
    Path folder; // of a file: as path_real_folder() gives it, or empty if there is none
    size_t bytes;
} SceneSource;

typedef struct {
    int source; // index into LoadedScene.sources
    int line;   // 0 if no file gave the value
    bool overridden;
} Origin;

// Plain data of about 150 KB: it may be copied, and needs no release.
typedef struct {
    Settings settings;
    SceneSource sources[MAX_BASE_DEPTH + 1]; // the scene itself, then its base, and so on
    int source_count;
    Origin origins[SETTING_COUNT]; // by setting_ordinal()
    Path written_base;             // scene.base as the scene's own file has it
    const char *base_override;     // the override that took its place, or NULL
} LoadedScene;

// `name` is a built-in name, a scene file, or a heightmap to show with the defaults. Overrides are
// "SECTION.KEY=VALUE". Every error is reported, and `sources` is filled in even then, so that a
// broken scene can be watched. Maps are named but not read.
bool scene_load(const char *name, const char *const *overrides, int override_count,
                LoadedScene *scene, Error *error);
// Also gives the text of the scene's own file, to be released with free() even after a failure.
bool scene_load_text(const char *name, const char *const *overrides, int override_count,
                     LoadedScene *scene, Bytes *text, Error *error);
// For a scene file at `path`, which fits in a Path.
SceneSource scene_file_source(const char *path);

// Before each line of `error` that starts with a map's path or a key, puts the FILE:LINE that set
// it.
void scene_blame(const LoadedScene *scene, Error *error);
// The same for any text, in a buffer of `size`.
void scene_blame_lines(const LoadedScene *scene, char *lines, size_t size);

// The scene file, its bases on disk and its maps. The paths point into `scene`. Returns how many.
int scene_files(const LoadedScene *scene, const char **paths, int capacity);
