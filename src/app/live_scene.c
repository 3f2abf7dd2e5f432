#include "app/live_scene.h"

#include "base/embedded.h"
#include "base/memory.h"
#include "platform/clock.h"
#include "settings/scene_save.h"

#include <stdio.h>
#include <string.h>

static const double SLOW_BUILD = 1; // seconds

static bool load(const LiveScene *scene, const char *name, LoadedScene *loaded, Error *error) {
    const Options *options = scene->options;
    int override_count = scene->overrides_saved ? 0 : options->override_count;
    return scene_load(name, options->overrides, override_count, loaded, error);
}

static void watch_maps(Watch *watch, const Settings *settings) {
    for (Setting setting = {0}; setting_next(&setting);) {
        const char *path = setting_const_value(settings, setting);
        if (setting.row->type == SETTING_PATH && *path) watch_add(watch, path);
    }
}

static void watch_sources(Watch *watch, const LoadedScene *loaded) {
    for (int i = 0; i < loaded->source_count; i++)
        if (loaded->sources[i].kind != SOURCE_BUILT_IN) watch_add(watch, loaded->sources[i].name);
}

static Rebuild changed_maps(const Watch *watch, const Settings *settings) {
    unsigned stale = 0;
    for (Setting setting = {0}; setting_next(&setting);)
        if (setting.row->type == SETTING_PATH &&
            watch_changed(watch, setting_const_value(settings, setting)))
            stale |= setting.row->rebuild;
    return (Rebuild)stale;
}

// The folder has the same files as the binary.
static Watch *watch_shaders(const char *folder) {
    Watch *watch = watch_create();
    for (const EmbeddedFile *file = EMBEDDED_FILES; folder && file->name; file++) {
        char *path = shader_path(folder, file);
        if (path) watch_add(watch, path);
        free(path);
    }
    return watch;
}

static bool show_world(LiveScene *scene, const World *world, Error *error) {
    if (scene->renderer) {
        if (renderer_update(scene->renderer, world, REBUILD_ALL, error)) return true;
        renderer_update(scene->renderer, scene->world, REBUILD_ALL, error);
        return false;
    }
    if (scene->progress.report)
        scene->progress.report(scene->progress.context, "Compiling shaders");
    scene->shaders = watch_shaders(scene->options->shader_folder);
    scene->renderer = renderer_create(world, scene->options->shader_folder, error);
    return scene->renderer != NULL;
}

static bool replace_scene(LiveScene *scene, const LoadedScene *loaded, Error *error) {
    Watch *files = watch_create();
    watch_sources(files, loaded);
    watch_maps(files, &loaded->settings);
    double start = clock_seconds();
    World *world = world_create(&loaded->settings, scene->progress, error);
    double seconds = clock_seconds() - start;
    if (!world || !show_world(scene, world, error)) {
        scene_blame(loaded, error);
        if (world) world_destroy(world);
        watch_destroy(files);
        return false;
    }
    if (scene->world) world_destroy(scene->world);
    watch_destroy(scene->files);
    scene->world = world;
    scene->files = files;
    scene->loaded = *loaded;
    scene->edits = (Edits){0};
    scene->stale = REBUILD_NOTHING;
    scene->slow_to_build = seconds > SLOW_BUILD;
    return true;
}

bool live_scene_open(LiveScene *scene, const char *name, Error *error) {
    LoadedScene *loaded = allocate(1, sizeof *loaded);
    bool opened = load(scene, name, loaded, error) && replace_scene(scene, loaded, error);
    free(loaded);
    return opened;
}

void live_scene_close(LiveScene *scene) {
    if (scene->renderer) renderer_destroy(scene->renderer);
    if (scene->world) world_destroy(scene->world);
    watch_destroy(scene->files);
    watch_destroy(scene->shaders);
}

static bool rebuild(LiveScene *scene, const Settings *settings, double time, Rebuild rebuilt,
                    Error *error) {
    Settings before = scene->world->settings;
    watch_maps(scene->files, settings);
    if (!world_update(scene->world, settings, time, &rebuilt, scene->progress, error)) return false;
    if (renderer_update(scene->renderer, scene->world, rebuilt, error)) return true;
    // Its shaders did not build, or the driver has no room for it.
    if (world_update(scene->world, &before, time, &rebuilt, scene->progress, error))
        renderer_update(scene->renderer, scene->world, rebuilt, error);
    return false;
}

bool live_scene_change(LiveScene *scene, const Settings *settings, double time, Error *error) {
    // A value set this way replaces the user's edit of it, and must not be saved in its place.
    Edits edits = scene->edits;
    edits_record(&edits, settings, &scene->world->settings, settings);
    if (!rebuild(scene, settings, time, REBUILD_NOTHING, error)) return false;
    scene->edits = edits;
    return true;
}

bool live_scene_edit(LiveScene *scene, const Settings *settings, double time, Error *error) {
    Edits edits = scene->edits;
    edits_record(&edits, &scene->loaded.settings, &scene->world->settings, settings);
    if (!live_scene_change(scene, settings, time, error)) return false;
    scene->edits = edits;
    return true;
}

static Place place_to_millimetres(vec3s at) {
    for (int i = 0; i < 3; i++)
        at.raw[i] = roundf(at.raw[i] * 1000) / 1000;
    return (Place){.given = true, .at = at};
}

static void describe_camera(const Camera *camera, CameraSettings *settings) {
    vec3s ahead = glms_vec3_scale(camera_axes(camera).forward, 20);
    settings->position = place_to_millimetres(camera->position);
    settings->target = place_to_millimetres(glms_vec3_add(camera->position, ahead));
    if (camera->fov != glm_rad(settings->fov))
        settings->fov = roundf(glm_deg(camera->fov) * 10) / 10;
}

bool live_scene_save(LiveScene *scene, const Camera *camera, double time, Error *error) {
    Settings saved = scene->loaded.settings, current = scene->world->settings;
    edits_apply(&scene->edits, &current, &saved);
    if (camera) describe_camera(camera, &saved.camera);
    if (!scene_save(&scene->loaded, &saved, error)) return false;
    scene->edits = (Edits){0};
    scene->overrides_saved = true;
    watch_sources(scene->files, &scene->loaded);
    current.camera = saved.camera;
    return live_scene_change(scene, &current, time, error);
}

static Reload reload(LiveScene *scene, LoadedScene *reloaded, double time, Conflicts *conflicts,
                     Error *error) {
    bool valid = load(scene, scene->loaded.sources[0].name, reloaded, error);
    watch_sources(scene->files, reloaded);
    if (!valid) return RELOAD_FAILED;
    if (!scene->stale && reloaded->checksum == scene->loaded.checksum &&
        !settings_differ(&reloaded->settings, &scene->loaded.settings))
        return RELOAD_SAME;

    Settings settings = scene->world->settings;
    Edits edits = scene->edits;
    *conflicts = edits_merge(&edits, &scene->loaded.settings, &reloaded->settings, &settings);
    if (!rebuild(scene, &settings, time, scene->stale, error)) {
        scene_blame(reloaded, error);
        return RELOAD_FAILED;
    }
    scene->loaded = *reloaded;
    scene->edits = edits;
    scene->stale = REBUILD_NOTHING;
    return RELOAD_DONE;
}

Reload live_scene_follow_files(LiveScene *scene, double time, Conflicts *conflicts, Error *error) {
    if (!watch_poll(scene->files, clock_seconds())) return RELOAD_NONE;
    scene->stale |= changed_maps(scene->files, &scene->world->settings);
    LoadedScene *reloaded = allocate(1, sizeof *reloaded);
    Reload outcome = reload(scene, reloaded, time, conflicts, error);
    free(reloaded);
    return outcome;
}

Reload live_scene_follow_shaders(LiveScene *scene, Error *error) {
    if (!watch_poll(scene->shaders, clock_seconds())) return RELOAD_NONE;
    return renderer_reload_shaders(scene->renderer, scene->world, error) ? RELOAD_DONE
                                                                         : RELOAD_FAILED;
}
