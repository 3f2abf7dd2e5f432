#include "demo/window/actions.h"

#include "demo/world/camera_path.h"
#include "io/settings/names.h"

#include <string.h>

static const float HANDHELD_DENSITY = 0.5F;

// Another key of the same section.
static Setting beside(Setting setting, const char *key) {
    for (setting.row = setting.section->rows(); strcmp(setting.row->key, key) != 0;)
        setting.row++;
    return setting;
}

// So that saved files hold tidy numbers.
static vec3s to_millimetres(vec3s at) {
    for (int i = 0; i < 3; i++)
        at.raw[i] = (float)(round(at.raw[i] * 1000.0) / 1000);
    return at;
}

static void start_key(const Viewer *viewer, Setting position, Settings *values, Action *action) {
    const World *world = viewer->scene.world;
    const KeySettings next = camera_next_key(&world->settings, &world->land, &viewer->pilot.camera);
    KeySettings *key = &values->key[position.index];
    key->position.at = to_millimetres(next.position.at);
    if (glms_vec3_norm2(key->target) > 0) return; // it is no spare, and was only switched off
    key->target = to_millimetres(next.target);
    action->settings[action->count++] = beside(position, "target");
    if (key->time > 0) return;
    key->time = next.time;
    action->settings[action->count++] = beside(position, "time");
}

static void start_place(const Viewer *viewer, Setting setting, Settings *values, Action *action) {
    Place *place = setting_value(values, setting);
    const Place *before = setting_const_value(&viewer->scene.world->settings, setting);
    const Camera *camera = &viewer->pilot.camera;
    if (!place->given || before->given) return;
    if (setting.section == setting_named("key1.position").section)
        start_key(viewer, setting, values, action);
    else
        place->at = to_millimetres(strstr(setting.row->key, "target") ? camera_target(camera)
                                                                      : camera->position);
}

// Gives the camera back to the scene if the action moves that, or the user would not see it work.
static bool act(Viewer *viewer, const Action *action) {
    const Setting first = action->settings[0];
    if (!viewer_act(viewer, action)) return false;
    if (setting_is_same(first, setting_named("camera.position")) ||
        setting_is_same(first, setting_named("camera.target")))
        pilot_rejoin_tour(&viewer->pilot);
    return true;
}

void act_on_panel_edit(Viewer *viewer, Setting setting, Settings *values, bool continuing) {
    Action action = {EDIT_MADE, {setting}, 1, values, continuing};
    if (setting.row->type == SETTING_PLACE) start_place(viewer, setting, values, &action);
    act(viewer, &action);
}

void act_on_panel_reset(Viewer *viewer, Setting setting) {
    Action action = {.kind = EDIT_MADE, .settings = {setting}, .count = 1};
    // A keyframe that was a spare goes back to being one.
    if (setting.row == setting_named("key1.position").row &&
        !viewer->scene.document->scene.settings.key[setting.index].position.given) {
        action.settings[action.count++] = beside(setting, "target");
        action.settings[action.count++] = beside(setting, "time");
    }
    act(viewer, &action);
}

void act_on_keeping_view(Viewer *viewer) {
    const Camera *camera = &viewer->pilot.camera;
    Settings values = viewer->scene.world->settings;
    values.camera.position = (Place){true, to_millimetres(camera->position)};
    values.camera.target = (Place){true, to_millimetres(camera_target(camera))};
    if (camera->fov != glm_rad(values.camera.fov))
        values.camera.fov = roundf(glm_deg(camera->fov) * 10) / 10;
    const Action action = {.kind = EDIT_MADE,
                           .settings = {setting_named("camera.position"),
                                        setting_named("camera.target"),
                                        setting_named("camera.fov")},
                           .count = 3,
                           .values = &values};
    if (!act(viewer, &action)) return;
    viewer_notify(viewer, "The scene now begins at this view%s. Ctrl+S saves it.",
                  camera_has_path(&values) ? ", in place of its tour" : "");
}

void act_on_look(Viewer *viewer, Command command) {
    Settings values = viewer->scene.world->settings;
    Action action = {.kind = EDIT_LOOK, .count = 1, .values = &values, .continuing = true};
    if (command == COMMAND_HANDHELD) {
        action.settings[0] = setting_named("grass.density_scale");
        // The second press goes back to the scene's own value, whatever that is.
        viewer_act(viewer,
                   &(Action){.kind = EDIT_LOOK, .settings = {action.settings[0]}, .count = 1});
        if (viewer->scene.world->settings.grass.density_scale != values.grass.density_scale) return;
        values.grass.density_scale = values.grass.density_scale < 1 ? 1 : HANDHELD_DENSITY;
    } else if (command == COMMAND_DEBUG_VIEW) {
        action.settings[0] = setting_named("debug.view");
        values.debug.view = (values.debug.view + 1) % VIEW_COUNT;
    } else {
        action.settings[0] = setting_named("debug.freeze_cull");
        values.debug.freeze_cull = !values.debug.freeze_cull;
    }
    viewer_act(viewer, &action);
}
