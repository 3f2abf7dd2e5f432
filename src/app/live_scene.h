// The scene in the window, kept in step with its files and with the user's edits. A change that
// fails leaves it as it was.
#pragma once
#include "app/edits.h"
#include "app/options.h"
#include "platform/watch.h"
#include "render/renderer.h"
#include "settings/scene_file.h"

// Starts zeroed, but for `options` and `progress`.
typedef struct {
    const Options *options;
    Progress progress;
    LoadedScene loaded; // as on disk, with the overrides
    bool overrides_saved;
    Edits edits;
    World *world; // its settings are those in force
    Renderer *renderer;
    Watch *files, *shaders;
    Rebuild stale;      // maps that have changed on disk and are yet to be read
    bool slow_to_build; // opening it took long enough to notice
} LiveScene;

// RELOAD_SAME: a file was written, but holds what is already loaded, as after our own save.
typedef enum { RELOAD_NONE, RELOAD_SAME, RELOAD_DONE, RELOAD_FAILED } Reload;

bool live_scene_open(LiveScene *scene, const char *name, Error *error);
void live_scene_close(LiveScene *scene);

// `time` is the scene's. A change that is not an edit is never saved, nor asked about.
bool live_scene_change(LiveScene *scene, const Settings *settings, double time, Error *error);
bool live_scene_edit(LiveScene *scene, const Settings *settings, double time, Error *error);
// Saves the edits and the overrides, and `camera` unless it is NULL.
bool live_scene_save(LiveScene *scene, const Camera *camera, double time, Error *error);

// Call these every frame.
Reload live_scene_follow_files(LiveScene *scene, double time, Conflicts *conflicts, Error *error);
Reload live_scene_follow_shaders(LiveScene *scene, Error *error);
