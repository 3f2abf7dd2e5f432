#include "demo/window/interactive.h"

#include "demo/cli/report.h"
#include "demo/platform/clock.h"
#include "demo/window/actions.h"
#include "demo/window/commands.h"
#include "demo/window/heading.h"
#include "demo/world/stage.h"
#include "io/files/memory.h"

#include <assert.h>
#include <string.h>

// All in seconds.
static const double LONGEST_STEP = 0.5; // a stall does not throw the scene or the camera ahead
static const double MINIMISED_WAIT = 0.1;
static const double READOUT_INTERVAL = 0.5; // slow enough to read

// What the loop carries from one frame to the next.
typedef struct {
    Viewer viewer;
    WindowSize size;
    Heading heading;
    FrameStats stats;
    CapWarnings warned;
    struct {
        double elapsed, frame_seconds;
        int frames;
        FrameStats stats;
    } readout;
    bool awaiting_release; // the movement keys that are down were pressed for something else
    PanelResult panel;
    Settings tuning; // what the panel edits
    Setting held;    // a setting in it that is ahead of the world; it has no row if there is none
    bool dragging;   // the panel's widget in use has made an edit already
} Loop;

static_assert((int)PASS_COUNT <= (int)MAX_PLOTS, "the panel plots every pass");

static bool is_minimised(WindowSize size) {
    return size.width == 0 || size.height == 0;
}

static void release_held_edit(Loop *loop) {
    if (!loop->held.row) return;
    act_on_panel_edit(&loop->viewer, loop->held, &loop->tuning, loop->dragging);
    loop->held = (Setting){0};
    loop->dragging = true;
}

static void update_panel(Loop *loop) {
    Viewer *viewer = &loop->viewer;
    const LiveScene *scene = &viewer->scene;
    if (!loop->held.row) loop->tuning = scene->world->settings;
    bool unsaved[SETTING_COUNT];
    edits_unsaved(&scene->document->edits, unsaved);
    PanelView view = {.visible = viewer->panel_open && !viewer_is_asking(viewer),
                      .settings = &loop->tuning,
                      .unsaved = unsaved,
                      .time_count = PASS_COUNT};
    for (Pass pass = 0; pass < PASS_COUNT; pass++)
        view.times[pass] = (PassTime){pass_name(pass), loop->stats.pass_ms[pass]};
    Error error = {0};
    loop->panel = panel_update(viewer->panel, &view, &error);
    if (error.kind != ERROR_NONE) viewer_complain(viewer, &error);

    const Setting edited = loop->panel.edited;
    if (edited.row && !setting_is_same(edited, loop->held)) {
        release_held_edit(loop);
        loop->held = edited;
    }
    // A slow rebuild waits for the slider to be let go.
    if (!loop->panel.busy || !scene->slow_to_build || (loop->held.row && !loop->held.row->rebuild))
        release_held_edit(loop);
    loop->dragging &= loop->panel.busy;
    if (loop->panel.reset.row) act_on_panel_reset(viewer, loop->panel.reset);
    if (loop->panel.save) command_save(viewer);
}

static float key_axis(const Window *window, int negative, int positive) {
    return (float)window_key_down(window, positive) - (float)window_key_down(window, negative);
}

// Reads every key even when it is not wanted, since a tap stays down until it is read.
static Steering read_steering(Loop *loop, const Input *input, bool typing) {
    const Window *window = loop->viewer.screen.window;
    Steering steering = {
        .move = {{key_axis(window, GLFW_KEY_A, GLFW_KEY_D),
                  key_axis(window, GLFW_KEY_Q, GLFW_KEY_E),
                  key_axis(window, GLFW_KEY_S, GLFW_KEY_W)}},
        .hurry = window_key_down(window, GLFW_KEY_LEFT_SHIFT),
    };
    bool control = window_key_down(window, GLFW_KEY_LEFT_CONTROL);
    control |= window_key_down(window, GLFW_KEY_RIGHT_CONTROL);
    // The S of Ctrl+S may outlast the Ctrl, and must not then take the camera off its tour.
    if (control || typing)
        loop->awaiting_release = true;
    else if (glms_vec3_norm2(steering.move) == 0)
        loop->awaiting_release = false;
    if (viewer_is_asking(&loop->viewer)) return (Steering){0};
    if (loop->awaiting_release) steering.move = glms_vec3_zero();
    if (!loop->panel.has_pointer && !is_minimised(loop->size)) {
        steering.turn =
            glms_vec2_divs((vec2s){{input->drag_x, -input->drag_y}}, (float)loop->size.height);
        steering.scroll = input->scroll;
    }
    return steering;
}

// The keys that still act while the user is typing.
static void keep_function_keys_and_save(Input *input) {
    int kept = 0;
    for (int i = 0; i < input->press_count; i++)
        if ((input->presses[i].key >= GLFW_KEY_F1 && input->presses[i].key <= GLFW_KEY_F12) ||
            key_command(input->presses[i]) == COMMAND_SAVE)
            input->presses[kept++] = input->presses[i];
    input->press_count = kept;
}

static void update(Loop *loop, double step) {
    Viewer *viewer = &loop->viewer;
    Input input = window_poll(viewer->screen.window, is_minimised(loop->size) ? MINIMISED_WAIT : 0);
    WindowSize size = window_size(viewer->screen.window);
    if (size.width != loop->size.width || size.height != loop->size.height)
        governor_forget(&viewer->governor);
    loop->size = size;

    // Keys in the frames that start and end typing belong to the panel too.
    bool typing = loop->panel.has_keys;
    if (viewer->panel) update_panel(loop);
    typing |= loop->panel.busy;
    if (typing) keep_function_keys_and_save(&input);
    Steering steering = read_steering(loop, &input, typing);
    commands_handle(viewer, &input);
    if (viewer->finished) return;
    if (!loop->held.row) viewer_follow_files(viewer, true);
    viewer_settle(viewer, loop->panel.busy);

    if (viewer->paused)
        sward_settle_wind(renderer_grass(viewer->scene.renderer), false);
    else
        viewer->time += step;
    pilot_update(&viewer->pilot, viewer->scene.world, &steering, (float)step, viewer->time);
}

static bool draw_scene(Loop *loop, Error *error) {
    Viewer *viewer = &loop->viewer;
    Quality quality = governor_quality(&viewer->governor);
    Shot shot = viewer_shot(viewer);
    shot.width = (int)ceilf((float)loop->size.width * quality.scale);
    shot.height = (int)ceilf((float)loop->size.height * quality.scale);
    // A smaller picture also thins the grass, and past this it would leave the field bald.
    shot.detail_lines = loop->size.height * 3 / 4;
    shot.density_cut = quality.density_cut;
    shot.shadow_cut = 1 - quality.scale;
    shot.max_samples = quality.max_samples;
    shot.time_passes = loop->panel.plotting;
    if (!renderer_draw(viewer->scene.renderer, viewer->scene.world, &shot, error)) return false;
    screen_take_picture(&viewer->screen, shot.width, shot.height);
    loop->stats = renderer_recent_stats(viewer->scene.renderer);
    warn_of_caps(&loop->stats, &viewer->scene.world->settings.grass, &loop->warned);
    return true;
}

static const char *problem_to_show(const Viewer *viewer, bool message_is_fresh) {
    if (message_is_fresh && viewer->failure.kind != ERROR_NONE) return viewer->failure.text;
    if (viewer->file_problem.kind != ERROR_NONE) return viewer->file_problem.text;
    return viewer->shader_problem.text;
}

static void draw_interface(Loop *loop) {
    static const char *const QUESTIONS[] = {
        [LEAVE_NOT] = "", [LEAVE_QUIT] = "quitting", [LEAVE_FOR_SCENE] = "switching scene"};
    Viewer *viewer = &loop->viewer;
    bool message_is_fresh = clock_seconds() < viewer->message_until;
    Hud hud = {.detail = viewer->hud_detail,
               .heading = loop->heading.text,
               .frame_seconds = loop->readout.frame_seconds,
               .stats = loop->readout.stats,
               .quality = governor_quality(&viewer->governor),
               .target_fps = viewer->scene.world->settings.render.target_fps,
               .problem = problem_to_show(viewer, message_is_fresh),
               .notice = message_is_fresh ? viewer->notice : "",
               .notes = clock_seconds() < viewer->notes_until ? viewer->notes.text : "",
               .offered_name = viewer->offered_name,
               .covered = viewer->panel_open && !viewer_is_asking(viewer) ? PANEL_WIDTH : 0,
               .question = QUESTIONS[viewer->leaving]};
    screen_begin(&viewer->screen);
    hud_draw(&hud, viewer->screen.overlay);
    overlay_end(viewer->screen.overlay);
    if (viewer->panel) panel_draw(viewer->panel);
    window_present(viewer->screen.window);
}

static void update_title(Loop *loop) {
    Heading heading = viewer_heading(&loop->viewer);
    if (strcmp(heading.text, loop->heading.text) == 0) return;
    loop->heading = heading;
    char title[sizeof heading.text + 16];
    snprintf(title, sizeof title, "%s - Sward", heading.text);
    window_set_title(loop->viewer.screen.window, title);
}

static void account_for_frame(Loop *loop, double seconds) {
    Viewer *viewer = &loop->viewer;
    governor_update(&viewer->governor, seconds, window_refresh_interval(viewer->screen.window),
                    viewer->scene.world->settings.render.target_fps);
    loop->readout.frames++;
    loop->readout.elapsed += seconds;
    if (loop->readout.elapsed < READOUT_INTERVAL) return;
    loop->readout.frame_seconds = loop->readout.elapsed / loop->readout.frames;
    loop->readout.stats = loop->stats;
    loop->readout.frames = 0;
    loop->readout.elapsed = 0;
}

// The governor is told of the time spent drawing, and not of rebuilds, which it cannot help.
static bool run_frames(Loop *loop, Error *error) {
    double step = 0;
    while (!loop->viewer.finished) {
        double start = clock_seconds();
        update(loop, step);
        update_title(loop);
        if (!is_minimised(loop->size)) {
            double drawing_start = clock_seconds();
            if (!draw_scene(loop, error)) return false;
            draw_interface(loop);
            account_for_frame(loop, clock_seconds() - drawing_start);
        }
        step = fmin(clock_seconds() - start, LONGEST_STEP);
    }
    return true;
}

// Bad input is reported as such before any window opens, and where there is no display.
static bool check_scene(const Options *options, Error *error) {
    LoadedScene *scene = load_scene(options->scene, options, error);
    free(scene);
    return error->kind == ERROR_NONE;
}

bool interactive_run(const Options *options, Error *error) {
    Loop *loop = allocate(1, sizeof *loop);
    Viewer *viewer = &loop->viewer;
    viewer->scene.options = options;
    viewer->scene.progress = (Progress){screen_report_progress, &viewer->screen};
    bool ran = check_scene(options, error) &&
               screen_create(&viewer->screen, options->width, options->height, error) &&
               viewer_open(viewer, options->scene, error) && run_frames(loop, error);
    if (viewer->draft.path[0])
        fail(error, ERROR_SYSTEM, "Your unsaved edits are in %s", viewer->draft.path);
    free(viewer->draft.text.data);
    panel_destroy(viewer->panel);
    pilot_destroy(&viewer->pilot);
    live_scene_close(&viewer->scene);
    screen_destroy(&viewer->screen);
    free(loop);
    return ran;
}
