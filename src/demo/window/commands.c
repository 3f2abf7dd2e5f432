#include "demo/window/commands.h"

#include "demo/editor/document_save.h"
#include "demo/outputs/readback.h"
#include "demo/platform/interrupt.h"
#include "demo/window/actions.h"
#include "io/files/file_system.h"
#include "io/files/memory.h"
#include "io/files/path.h"
#include "io/pictures/image_file.h"
#include "io/scene/built_in.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// What a save has left out, if the user might think otherwise.
static const char *left_unsaved(const Viewer *viewer) {
    const LiveScene *scene = &viewer->scene;
    if (viewer->pilot.mode != PILOT_TOUR)
        return "\nThe camera was not saved. To make the scene begin at this view, press B first.";
    if (scene->options->override_count > 0 && !scene->overrides_saved)
        return "\nThe --set values were not saved, since they were given for the scene that was "
               "first opened.";
    return "";
}

// `path` is as in live_scene_save().
static bool save(Viewer *viewer, const char *path, Error *error) {
    interrupt_defer(true);
    const bool saved = live_scene_save(&viewer->scene, path, error);
    interrupt_defer(false);
    if (!saved) return false;
    viewer_settle(viewer, false);
    viewer_follow_files(viewer, false);
    viewer_notify(viewer, "Saved %s%s", live_scene_name(&viewer->scene), left_unsaved(viewer));
    return true;
}

bool command_save(Viewer *viewer) {
    viewer_follow_files(viewer, false); // so that the newest edit wins, and none is written over
    const Document *document = viewer->scene.document;
    const bool has_file = document->scene.sources[0].kind == SOURCE_FILE;
    Error error = {0};
    Path path;
    if (has_file ? save(viewer, NULL, &error)
                 : document_free_name(document, NAME_OF_COPY, path, &error) &&
                       save(viewer, path, &error))
        return true;
    if (has_file && document_free_name(document, NAME_OF_COPY, viewer->offered_name, &error))
        fail(&error, ERROR_INPUT, "Press Enter to save as %s", viewer->offered_name);
    viewer_complain(viewer, &error);
    return false;
}

static bool save_as_offered(Viewer *viewer) {
    Path path;
    memcpy(path, viewer->offered_name, sizeof path);
    viewer->offered_name[0] = '\0';
    Error error = {0};
    if (save(viewer, path, &error)) return true;
    viewer_complain(viewer, &error);
    return false;
}

// Ends any question, and does what the user was asked about, if that still stands.
static void leave(Viewer *viewer) {
    Error error = {0};
    if (viewer->leaving == LEAVE_QUIT) {
        draft_discard(&viewer->draft);
        viewer->finished = true;
    } else if (viewer->leaving == LEAVE_FOR_SCENE &&
               !viewer_open(viewer, viewer->next_scene, &error)) {
        viewer_complain(viewer, &error);
    }
    viewer->leaving = LEAVE_NOT;
    viewer->offered_name[0] = '\0';
}

static void ask_to_leave(Viewer *viewer, Leaving leaving) {
    viewer->leaving = leaving;
    if (!live_scene_has_unsaved(&viewer->scene)) leave(viewer);
}

static void answer(Viewer *viewer, KeyPress press) {
    const bool enter = press.key == GLFW_KEY_ENTER || press.key == GLFW_KEY_KP_ENTER;
    const bool saved = enter && viewer->offered_name[0]              ? save_as_offered(viewer)
                       : enter || key_command(press) == COMMAND_SAVE ? command_save(viewer)
                                                                     : false;
    if (press.key == GLFW_KEY_ESCAPE) viewer->leaving = LEAVE_NOT;
    if (saved || press.key == GLFW_KEY_N || press.key == GLFW_KEY_ESCAPE) leave(viewer);
}

static void switch_scene(Viewer *viewer, const char *name) {
    if (path_is_same_file(name, viewer->draft.path)) {
        viewer_notify(viewer, "%s is the draft of the edits that you have here.",
                      viewer->draft.path);
        return;
    }
    snprintf(viewer->next_scene, sizeof viewer->next_scene, "%s", name);
    ask_to_leave(viewer, LEAVE_FOR_SCENE);
}

// These keep their number keys however many scenes are added.
static const char *const FIRST_SCENES[] = {"meadow", "sunset", "pitch", "pitch-handheld", "tufts"};

static bool is_first_scene(const char *name) {
    for (size_t i = 0; i < COUNT_OF(FIRST_SCENES); i++)
        if (strcmp(name, FIRST_SCENES[i]) == 0) return true;
    return false;
}

static void switch_to_built_in(Viewer *viewer, size_t number) {
    if (number < COUNT_OF(FIRST_SCENES)) {
        switch_scene(viewer, FIRST_SCENES[number]);
        return;
    }
    size_t next = COUNT_OF(FIRST_SCENES);
    BuiltInScene scene;
    for (int i = 0; built_in_scene(i, &scene); i++)
        if (!is_first_scene(scene.name) && next++ == number) switch_scene(viewer, scene.name);
}

static void toggle_panel(Viewer *viewer) {
    Window *window = viewer->screen.window;
    if (!viewer->panel)
        viewer->panel = panel_create(window_handle(window), window_size(window).scale);
    if (viewer->panel)
        viewer->panel_open = !viewer->panel_open;
    else
        viewer_notify(viewer, "The panel is missing: this build has no Dear ImGui. Install "
                              "libimgui-dev and configure with -DSWARD_IMGUI=ON.");
}

// Takes the first free name, and leaves it in `path`.
static bool write_new_png(Bytes png, char *path, size_t size, Error *error) {
    for (int number = 1;; number++) {
        snprintf(path, size, "sward-%03d.png", number);
        if (system_file_facts(path).exists) continue;
        if (system_create_file(path, png.data, png.size)) return true;
        if (errno != EEXIST) return file_write_failed(path, error);
    }
}

static void take_screenshot(Viewer *viewer) {
    Shot shot = viewer_shot(viewer);
    if (shot.width == 0 || shot.height == 0) return;
    Error error = {0};
    if (!renderer_draw(viewer->scene.renderer, viewer->scene.world, &shot, &error)) {
        viewer_complain(viewer, &error);
        return;
    }
    screen_take_picture(&viewer->screen, shot.width, shot.height);
    Image picture = readback_picture(shot.width, shot.height);
    Bytes png = image_encode_png(&picture);
    char path[32];
    interrupt_defer(true);
    bool written = write_new_png(png, path, sizeof path, &error);
    interrupt_defer(false);
    if (written)
        viewer_notify(viewer, "Wrote %s", path);
    else
        viewer_complain(viewer, &error);
    free(png.data);
    free(picture.pixels);
}

static void toggle_walking(Viewer *viewer) {
    Error error = {0};
    if (renderer_add_player(viewer->scene.renderer, viewer->scene.world, &error))
        pilot_toggle_walking(&viewer->pilot);
    else
        viewer_complain(viewer, &error);
}

static void kick(Viewer *viewer) {
    if (viewer->pilot.mode != PILOT_WALK)
        viewer_notify(viewer, "Press G to walk, then go up to the ball.");
    else if (!pilot_kick(&viewer->pilot, viewer->scene.world, viewer->time))
        viewer_notify(viewer, "There is no ball within reach.");
}

static void run_command(Viewer *viewer, KeyPress press) {
    Command command = key_command(press);
    switch (command) {
    case COMMAND_NONE:
        break;
    case COMMAND_TOUR:
        pilot_rejoin_tour(&viewer->pilot);
        break;
    case COMMAND_KEEP_VIEW:
        act_on_keeping_view(viewer);
        break;
    case COMMAND_WALK:
        toggle_walking(viewer);
        break;
    case COMMAND_KICK:
        kick(viewer);
        break;
    case COMMAND_PAUSE:
        viewer->paused = !viewer->paused;
        break;
    case COMMAND_SCENE:
        switch_to_built_in(viewer, (size_t)(press.key - GLFW_KEY_1));
        break;
    case COMMAND_HANDHELD:
    case COMMAND_DEBUG_VIEW:
    case COMMAND_FREEZE_CULL:
        act_on_look(viewer, command);
        break;
    case COMMAND_PANEL:
        toggle_panel(viewer);
        break;
    case COMMAND_SAVE:
        command_save(viewer);
        break;
    case COMMAND_SCREENSHOT:
        take_screenshot(viewer);
        break;
    case COMMAND_FULLSCREEN:
        window_toggle_fullscreen(viewer->screen.window);
        break;
    case COMMAND_OVERLAY:
        viewer->hud_detail = (viewer->hud_detail + 1) % HUD_DETAIL_COUNT;
        break;
    case COMMAND_QUIT:
        ask_to_leave(viewer, LEAVE_QUIT);
        break;
    }
}

void commands_handle(Viewer *viewer, const Input *input) {
    if (input->dropped) switch_scene(viewer, input->dropped);
    for (int i = 0; i < input->press_count; i++) {
        if (viewer_is_asking(viewer))
            answer(viewer, input->presses[i]);
        else
            run_command(viewer, input->presses[i]);
    }
    if (input->close) ask_to_leave(viewer, LEAVE_QUIT);
}
