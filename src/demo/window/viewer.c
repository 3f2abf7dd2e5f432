#include "demo/window/viewer.h"

#include "demo/editor/document_save.h"
#include "demo/platform/clock.h"
#include "demo/world/camera_path.h"
#include "demo/world/world_notes.h"
#include "io/files/file_system.h"
#include "io/settings/names.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static const double NOTICE_SECONDS = 5, COMPLAINT_SECONDS = 15;
static const double DRAFT_INTERVAL = 0.5; // seconds, while a slider is held
static const double QUICK_LOAD = 0.25;    // seconds; progress would only flash

void viewer_notify(Viewer *viewer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(viewer->notice, sizeof viewer->notice, format, arguments);
    va_end(arguments);
    viewer->failure = (Error){0};
    viewer->message_until = clock_seconds() + NOTICE_SECONDS;
    fprintf(stderr, "%s\n", viewer->notice);
}

void viewer_complain(Viewer *viewer, const Error *error) {
    viewer->failure = *error;
    viewer->notice[0] = '\0';
    viewer->message_until = clock_seconds() + COMPLAINT_SECONDS;
    fprintf(stderr, "%s\n", error->text);
}

bool viewer_open(Viewer *viewer, const char *name, Error *error) {
    viewer->screen.quiet_until = 0;
    if (!live_scene_open(&viewer->scene, name, error)) return false;
    viewer->time = viewer->scene.options->time;
    viewer->file_problem = (Error){0};
    viewer->message_until = 0;
    pilot_start(&viewer->pilot, viewer->scene.world, viewer->time);
    governor_forget(&viewer->governor);
    viewer->notes = (Notes){0};
    draft_discard(&viewer->draft);
    Path left;
    if (document_find_draft(viewer->scene.document, left))
        viewer_notify(
            viewer,
            "%s holds edits that were never saved. Open it to go on with them, or delete it.",
            left);
    return true;
}

static void expect_rebuild(Viewer *viewer) {
    viewer->screen.quiet_until = viewer->scene.slow_to_build ? 0 : clock_seconds() + QUICK_LOAD;
}

// Returns whether there is a reload to announce.
static bool note_reload(Reload outcome, const Error *error, Error *problem) {
    if (outcome == RELOAD_NONE) return false;
    bool mended = outcome == RELOAD_SAME && problem->kind != ERROR_NONE;
    *problem = *error;
    if (outcome == RELOAD_FAILED) fprintf(stderr, "%s\n", error->text);
    return outcome == RELOAD_DONE || mended;
}

static void announce_reload(Viewer *viewer, Replaced replaced) {
    const char *name = live_scene_name(&viewer->scene);
    const Conflicts edits = replaced.edits;
    if (edits.count == 0 && !replaced.base_override) {
        viewer_notify(viewer, "Reloaded %s", name);
        return;
    }
    Error warning = {0};
    fail(&warning, ERROR_INPUT, "Reloaded %s. The file's newer value replaces your %s %s%s.", name,
         edits.count > 0 && edits.first_kind == EDIT_MADE ? "unsaved" : "--set",
         edits.count > 0 ? setting_name(edits.first).text : BASE_NAME,
         edits.count + replaced.base_override > 1 ? ", and others" : "");
    viewer_complain(viewer, &warning);
}

void viewer_follow_files(Viewer *viewer, bool if_changed) {
    LiveScene *scene = &viewer->scene;
    Replaced replaced = {0};
    Error error = {0};
    expect_rebuild(viewer);
    const Reload outcome = live_scene_reload(scene, if_changed, viewer->time, &replaced, &error);
    if (note_reload(outcome, &error, &viewer->file_problem)) {
        announce_reload(viewer, replaced);
        viewer->offered_name[0] = '\0'; // its own file may do now
    }

    error = (Error){0};
    if (note_reload(live_scene_follow_shaders(scene, &error), &error, &viewer->shader_problem))
        viewer_notify(viewer, "Reloaded the shaders");
}

bool viewer_act(Viewer *viewer, const Action *action) {
    Error error = {0};
    expect_rebuild(viewer);
    const bool done = live_scene_act(&viewer->scene, action, viewer->time, &error);
    if (!done) viewer_complain(viewer, &error);
    return done;
}

static void keep_draft(Viewer *viewer) {
    const LiveScene *scene = &viewer->scene;
    Error error = {0};
    const bool kept =
        draft_update(&viewer->draft, scene->document, live_scene_guessed_scale(scene), &error);
    if (!kept && !viewer->draft_failing) {
        fail(&error, ERROR_SYSTEM, "There is no copy of your unsaved edits on disk, so save soon.");
        viewer_complain(viewer, &error);
    }
    viewer->draft_failing = !kept;
    viewer->drafted_version = scene->version;
}

static void tell_notes(Viewer *viewer) {
    const Document *document = viewer->scene.document;
    Notes notes = world_notes(viewer->scene.world);
    viewer->noted_version = viewer->scene.version;
    if (strcmp(notes.text, viewer->notes.text) == 0) return;
    viewer->notes = notes;
    viewer->notes_until = clock_seconds() + COMPLAINT_SECONDS;
    document_blame(document, &document->scene, notes.text, sizeof notes.text);
    if (notes.text[0]) fprintf(stderr, "%s\n", notes.text);
}

void viewer_settle(Viewer *viewer, bool busy) {
    const bool draft_is_due = !busy || !viewer->draft.path[0] ||
                              clock_seconds() > viewer->draft.written_at + DRAFT_INTERVAL;
    const bool deleted = viewer->draft.path[0] && !system_file_facts(viewer->draft.path).exists;
    if ((viewer->drafted_version != viewer->scene.version && draft_is_due) || deleted)
        keep_draft(viewer);
    if (viewer->noted_version != viewer->scene.version && !busy) tell_notes(viewer);
}

bool viewer_is_asking(const Viewer *viewer) {
    return viewer->leaving != LEAVE_NOT || viewer->offered_name[0];
}

Shot viewer_shot(const Viewer *viewer) {
    const Pilot *pilot = &viewer->pilot;
    WindowSize size = window_size(viewer->screen.window);
    return (Shot){
        .camera = pilot->camera,
        .cull_camera = frozen_cull_camera(&viewer->scene.world->settings, pilot->frozen_at),
        .time = viewer->time,
        .width = size.width,
        .height = size.height,
        .player = pilot->player,
    };
}
