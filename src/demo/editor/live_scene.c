#include "demo/editor/live_scene.h"

#include "demo/editor/document_save.h"
#include "demo/platform/clock.h"
#include "io/files/memory.h"
#include "io/settings/names.h"
#include "io/settings/value.h"

static const double SLOW_BUILD = 1; // seconds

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

static void watch_shader(const LiveScene *scene, const char *name) {
    char *path = shader_path(scene->options->shader_folder, name);
    watch_add(scene->shaders, path);
    free(path);
}

// The files that the binary has, and any others that have been included since, found or not.
static void watch_shaders(const LiveScene *scene) {
    if (!scene->options->shader_folder) return;
    const ShaderFolder *folder = scene->renderer ? renderer_shader_folder(scene->renderer) : NULL;
    for (const EmbeddedFile *file = ALL_SHADERS; !folder && file->name; file++)
        watch_shader(scene, file->name);
    for (size_t i = 0; folder && i < folder->count; i++)
        watch_shader(scene, folder->files[i].name);
}

static bool show_world(LiveScene *scene, const World *world, Error *error) {
    if (scene->renderer) {
        if (renderer_update(scene->renderer, world, REBUILD_ALL, error)) return true;
        renderer_update(scene->renderer, scene->world, REBUILD_ALL, error);
        return false;
    }
    if (scene->progress.report)
        scene->progress.report(scene->progress.context, "Compiling shaders");
    scene->shaders = watch_create();
    watch_shaders(scene);
    scene->renderer = renderer_create(world, scene->options->shader_folder, error);
    return scene->renderer != NULL;
}

static bool replace_scene(LiveScene *scene, Document *document, Error *error) {
    Settings settings;
    edits_apply(&document->edits, &document->scene, NULL, &settings);
    Watch *files = watch_create();
    watch_sources(files, &document->scene);
    watch_maps(files, &settings);
    double start = clock_seconds();
    World *world = world_create(&settings, scene->progress, error);
    double seconds = clock_seconds() - start;
    if (!world || !show_world(scene, world, error)) {
        document_blame(document, &document->scene, error->text, sizeof error->text);
        world_destroy(world);
        watch_destroy(files);
        return false;
    }
    world_destroy(scene->world);
    watch_destroy(scene->files);
    document_close(scene->document);
    scene->world = world;
    scene->files = files;
    scene->document = document;
    scene->stale = REBUILD_NOTHING;
    scene->slow_to_build = seconds > SLOW_BUILD;
    scene->version++;
    return true;
}

// The overrides were typed for the first scene. Any that is opened later is only seen through them.
bool live_scene_open(LiveScene *scene, const char *name, Error *error) {
    const Options *options = scene->options;
    Document *document = document_open(name, options->overrides,
                                       scene->overrides_saved ? 0 : options->override_count,
                                       scene->document ? EDIT_LOOK : EDIT_OVERRIDE, error);
    if (document && replace_scene(scene, document, error)) return true;
    document_close(document);
    return false;
}

void live_scene_close(LiveScene *scene) {
    if (scene->renderer) renderer_destroy(scene->renderer);
    if (scene->world) world_destroy(scene->world);
    watch_destroy(scene->files);
    watch_destroy(scene->shaders);
    document_close(scene->document);
}

const char *live_scene_name(const LiveScene *scene) {
    return scene->document->scene.sources[0].name;
}

const Settings *live_scene_guessed_scale(const LiveScene *scene) {
    return scene->world->heightmap.cell_x > 0 ? NULL : &scene->world->settings;
}

bool live_scene_has_unsaved(const LiveScene *scene) {
    return edits_any_unsaved(&scene->document->edits);
}

static bool rebuild(LiveScene *scene, const Settings *settings, double time, Rebuild rebuilt,
                    Error *error) {
    Settings before = scene->world->settings;
    watch_maps(scene->files, settings);
    if (!world_update(scene->world, settings, time, &rebuilt, scene->progress, error)) return false;
    scene->version++;
    if (renderer_update(scene->renderer, scene->world, rebuilt, error)) return true;
    // Its shaders did not build, or the driver has no room for it.
    if (world_update(scene->world, &before, time, &rebuilt, scene->progress, error))
        renderer_update(scene->renderer, scene->world, rebuilt, error);
    return false;
}

// By way of text, which is how an edit is kept: a camera may have flown out of range.
static bool set_values(const Action *action, Settings *settings, Error *error) {
    for (int i = 0; i < action->count; i++) {
        const Setting setting = action->settings[i];
        Error cause = {0};
        if (!setting_parse(settings, setting, setting_format(action->values, setting).text, "",
                           &cause))
            return fail(error, ERROR_INPUT, "%s: %s", setting_name(setting).text, cause.text);
    }
    return true;
}

bool live_scene_act(LiveScene *scene, const Action *action, double time, Error *error) {
    Document *document = scene->document;
    Edits *edits = &document->edits;
    // An edit ends any look at its setting, and a look lies over the edits.
    Superseded superseded = {action->settings, action->count,
                             .looks_only = action->kind == EDIT_LOOK};
    Settings without, with;
    edits_apply(edits, &document->scene, &superseded, &without);
    with = without;
    if (action->values && !set_values(action, &with, error)) return false;
    world_fit(scene->world, &without);
    // A value put back to what it was is no edit.
    bool changes[MAX_ACTION_SETTINGS] = {0};
    for (int i = 0; action->values && i < action->count; i++) {
        changes[i] = !setting_equal(&with, &without, action->settings[i]);
        if (!changes[i]) setting_copy(&with, &without, action->settings[i]);
    }
    if (!rebuild(scene, &with, time, REBUILD_NOTHING, error)) return false;

    for (int i = 0; i < action->count; i++) {
        const Setting setting = action->settings[i];
        edits_withdraw(edits, EDIT_LOOK, setting);
        if (changes[i])
            edits_add(edits, &document->scene, &document->on_disk, action->kind, setting, &with,
                      action->continuing);
        else
            edits_withdraw(edits, action->kind, setting);
    }
    return true;
}

bool live_scene_save(LiveScene *scene, const char *path, Error *error) {
    Document *document = scene->document;
    const Settings *shown = live_scene_guessed_scale(scene);
    if (path ? !document_save_as(document, shown, path, error)
             : !document_save(document, shown, error))
        return false;
    scene->overrides_saved |= document->override_kind == EDIT_OVERRIDE;
    watch_sources(scene->files, &document->scene);
    scene->version++;
    return true;
}

static Reload reload(LiveScene *scene, Revision *revision, double time, Replaced *replaced,
                     Error *error) {
    Document *document = scene->document;
    const bool valid = document_reread(document, revision, error);
    watch_sources(scene->files, &revision->scene);
    if (!valid) return RELOAD_FAILED;
    Settings settings;
    edits_apply(&document->edits, &revision->scene, NULL, &settings);
    const bool differs = scene->stale || revision_differs(revision, document);
    if (differs && !rebuild(scene, &settings, time, scene->stale, error)) {
        document_blame(document, &revision->scene, error->text, sizeof error->text);
        return RELOAD_FAILED;
    }
    replaced->base_override = revision->base_gave_way;
    replaced->edits = document_adopt(document, revision);
    scene->stale = REBUILD_NOTHING;
    return differs ? RELOAD_DONE : RELOAD_SAME;
}

Reload live_scene_reload(LiveScene *scene, bool if_changed, double time, Replaced *replaced,
                         Error *error) {
    if (watch_poll(scene->files, clock_seconds()))
        scene->stale |= changed_maps(scene->files, &scene->world->settings);
    else if (if_changed)
        return RELOAD_NONE;
    Revision *revision = allocate(1, sizeof *revision);
    const Reload outcome = reload(scene, revision, time, replaced, error);
    free(revision->text.data);
    free(revision);
    return outcome;
}

Reload live_scene_follow_shaders(LiveScene *scene, Error *error) {
    watch_shaders(scene);
    if (!watch_poll(scene->shaders, clock_seconds())) return RELOAD_NONE;
    const bool reloaded = renderer_reload_shaders(scene->renderer, scene->world, error);
    watch_shaders(scene); // a new include may be saved before the next frame
    return reloaded ? RELOAD_DONE : RELOAD_FAILED;
}
