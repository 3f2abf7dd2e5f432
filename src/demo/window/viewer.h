// The state of a run in the window, shared by its loop and its commands.
#pragma once
#include "demo/editor/draft.h"
#include "demo/editor/live_scene.h"
#include "demo/editor/panel.h"
#include "demo/window/governor.h"
#include "demo/window/hud.h"
#include "demo/window/pilot.h"
#include "demo/window/screen.h"

// What the user has asked for that would lose unsaved changes.
typedef enum { LEAVE_NOT, LEAVE_QUIT, LEAVE_FOR_SCENE } Leaving;

typedef struct {
    Screen screen;
    LiveScene scene;
    Pilot pilot;
    Governor governor;
    double time; // the scene's, in seconds
    bool paused, finished;

    Panel *panel; // made when first opened
    bool panel_open;
    HudDetail hud_detail;

    Leaving leaving;
    Path next_scene;
    Path offered_name; // to save under, when the scene's own file will not do; otherwise empty

    Draft draft;
    unsigned drafted_version, noted_version; // of the scene
    bool draft_failing;
    Notes notes; // the last told, which show until `notes_until`
    double notes_until;

    // Each stays until its cause is mended.
    Error file_problem, shader_problem;
    // These two go at `message_until`, on clock_seconds().
    Error failure;
    char notice[2 * MAX_PATH_BYTES];
    double message_until;
} Viewer;

// These tell the user in the window and on standard error.
void viewer_notify(Viewer *viewer, const char *format, ...) PRINTF_LIKE(2, 3);
void viewer_complain(Viewer *viewer, const Error *error);

// Replaces the scene, whatever is unsaved.
bool viewer_open(Viewer *viewer, const char *name, Error *error);
// Reloads what has been saved on disk. `if_changed` is as in live_scene_reload().
void viewer_follow_files(Viewer *viewer, bool if_changed);
// Complains of an action that fails.
bool viewer_act(Viewer *viewer, const Action *action);
// Call every frame: keeps the draft current, and tells of new notes. `busy` is while a slider is
// held.
void viewer_settle(Viewer *viewer, bool busy);
// Whether a question has the keyboard.
bool viewer_is_asking(const Viewer *viewer);
// The window's view at full quality.
Shot viewer_shot(const Viewer *viewer);
