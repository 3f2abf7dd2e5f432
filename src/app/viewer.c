#include "app/viewer.h"

#include "platform/clock.h"
#include "scene/camera_path.h"
#include "settings/names.h"

#include <stdarg.h>
#include <stdio.h>

static const double NOTICE_SECONDS = 5, COMPLAINT_SECONDS = 15;
static const double QUICK_LOAD = 0.25; // seconds; progress would only flash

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

static void announce_reload(Viewer *viewer, Conflicts conflicts) {
    const char *name = viewer->scene.loaded.sources[0].name;
    if (conflicts.count == 0) {
        viewer_notify(viewer, "Reloaded %s", name);
        return;
    }
    Error warning = {0};
    fail(&warning, ERROR_INPUT, "Reloaded %s. The file's value replaces your unsaved %s%s.", name,
         setting_name(conflicts.first).text, conflicts.count > 1 ? ", and others" : "");
    viewer_complain(viewer, &warning);
}

void viewer_follow_files(Viewer *viewer) {
    LiveScene *scene = &viewer->scene;
    Conflicts conflicts = {0};
    Error error = {0};
    expect_rebuild(viewer);
    if (note_reload(live_scene_follow_files(scene, viewer->time, &conflicts, &error), &error,
                    &viewer->file_problem))
        announce_reload(viewer, conflicts);

    error = (Error){0};
    if (note_reload(live_scene_follow_shaders(scene, &error), &error, &viewer->shader_problem))
        viewer_notify(viewer, "Reloaded the shaders");
}

static bool same_place(const Place *a, const Place *b) {
    return a->given == b->given && glms_vec3_eqv(a->at, b->at);
}

void viewer_edit(Viewer *viewer, const Settings *settings) {
    const CameraSettings before = viewer->scene.world->settings.camera;
    Error error = {0};
    expect_rebuild(viewer);
    if (!live_scene_edit(&viewer->scene, settings, viewer->time, &error))
        viewer_complain(viewer, &error);
    else if (!same_place(&before.position, &settings->camera.position) ||
             !same_place(&before.target, &settings->camera.target))
        pilot_rejoin_tour(&viewer->pilot); // or the user would not see what the edit does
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
