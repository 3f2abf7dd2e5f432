// The scene in the window, kept in step with its files and with the user's edits. A change that
// fails leaves it as it was.
#pragma once
#include "demo/cli/options.h"
#include "demo/editor/document.h"
#include "demo/platform/watch.h"
#include "demo/render/renderer.h"

// Starts zeroed, but for `options` and `progress`.
typedef struct {
    const Options *options;
    Progress progress;
    Document *document;
    bool overrides_saved;
    World *world; // its settings are those in force
    Renderer *renderer;
    Watch *files, *shaders;
    Rebuild stale;      // maps that have changed on disk and are yet to be read
    bool slow_to_build; // opening it took long enough to notice
    unsigned version;   // goes up with every change
} LiveScene;

// RELOAD_SAME: a file was written, but holds what is already loaded, as after our own save.
typedef enum { RELOAD_NONE, RELOAD_SAME, RELOAD_DONE, RELOAD_FAILED } Reload;

bool live_scene_open(LiveScene *scene, const char *name, Error *error);
void live_scene_close(LiveScene *scene);
const char *live_scene_name(const LiveScene *scene);
// The settings in force, or NULL if the heightmap gives its own scale: see document_text().
const Settings *live_scene_guessed_scale(const LiveScene *scene);
bool live_scene_has_unsaved(const LiveScene *scene);

// One thing that the user did, which may set several keys.
enum { MAX_ACTION_SETTINGS = 4 };
typedef struct {
    EditKind kind;
    Setting settings[MAX_ACTION_SETTINGS];
    int count;
    const Settings *values; // holds their new values; NULL takes back their edits of this kind
    bool continuing;        // as in edits_add()
} Action;

// `time` is the scene's.
bool live_scene_act(LiveScene *scene, const Action *action, double time, Error *error);
// Saves the edits and the overrides in the scene's own file, or in a new one if `path` is not NULL.
bool live_scene_save(LiveScene *scene, const char *path, Error *error);

// What a reload took the place of.
typedef struct {
    Conflicts edits;
    bool base_override;
} Replaced;

// Reads the scene's files again. With `if_changed` it is cheap, and is for every frame.
Reload live_scene_reload(LiveScene *scene, bool if_changed, double time, Replaced *replaced,
                         Error *error);
Reload live_scene_follow_shaders(LiveScene *scene, Error *error);
