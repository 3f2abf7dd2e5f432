// <sward/io.h>
#include "io/scene/scene_file.h"
#include "io/scene/terrain_scale.h"
#include "io/scene/to_library.h"

#include <sward/io.h>

#include <setjmp.h>
#include <stdio.h>

typedef struct {
    SwardScene scene; // first, so that the host's pointer is to the whole
    Land land;
    Notes notes;
    // These are needed only while it loads.
    LoadedScene *loaded;
    TuftImages tuft;
    Error error;
} Load;

// The readers take it that memory never runs out, and the library must not exit.
static _Thread_local jmp_buf escape;

_Noreturn void out_of_memory(size_t bytes) {
    (void)bytes;
    longjmp(escape, 1);
}

static bool read_land(Load *load) {
    Settings *settings = &load->loaded->settings;
    HeightmapFacts facts = {0};
    if (!ground_load(settings, (Jobs){0}, &load->land.ground, &facts, &load->notes, &load->error))
        return false;
    if (settings->terrain.heightmap[0]) terrain_fit(settings, &facts, &load->notes);
    if (settings->pitch.enabled)
        note(&load->notes,
             "pitch.enabled: the pitch belongs to the demo, so grass covers the whole terrain");
    return cover_load(settings, &facts, &load->land.cover, &load->notes, &load->error);
}

// Every file is read before the Sward is changed.
static bool read_files(Load *load, const char *path, bool with_land) {
    load->loaded = allocate(1, sizeof *load->loaded);
    if (!scene_load(path, NULL, 0, load->loaded, &load->error)) return false;
    const bool read = tuft_images_load(&load->loaded->settings, &load->tuft, &load->error) &&
                      (!with_land || read_land(load));
    scene_blame(load->loaded, &load->error);
    scene_blame_lines(load->loaded, load->notes.text, sizeof load->notes.text);
    return read;
}

static bool give_scene(Sward *sward, Load *load, bool with_land) {
    const Settings *settings = &load->loaded->settings;
    SwardScene *scene = &load->scene;
    *scene = (SwardScene){.desc = ground_desc_of(&load->land),
                          .light = light_of(settings),
                          .notes = load->notes.text};
    if (with_land) scene->ground = sward_add_ground(sward, &scene->desc);
    return (scene->ground || !with_land) && give_tuft(sward, &load->tuft) &&
           give_settings(sward, settings) && sward_set_light(sward, &scene->light);
}

static SwardError try_load(Sward *sward, Load *load, const char *path, bool with_land) {
    if (!sward) return *sward_error(NULL);
    if (!path) return (SwardError){SWARD_BAD_INPUT, "the path is NULL"};
    if (!load) return (SwardError){SWARD_OUT_OF_MEMORY, "out of memory"};
    if (setjmp(escape)) return (SwardError){SWARD_OUT_OF_MEMORY, "out of memory"};
    if (read_files(load, path, with_land))
        return give_scene(sward, load, with_land) ? (SwardError){SWARD_OK, ""}
                                                  : *sward_error(sward);
    SwardError error = {load->error.kind == ERROR_INPUT ? SWARD_BAD_INPUT : SWARD_SYSTEM_FAILED,
                        ""};
    snprintf(error.message, sizeof error.message, "%.*s", (int)sizeof error.message - 1,
             load->error.text);
    return error;
}

static SwardScene *load_scene(Sward *sward, const char *path, bool with_land, SwardError *error) {
    Load *load = calloc(1, sizeof *load);
    const SwardError outcome = try_load(sward, load, path, with_land);
    if (error) *error = outcome;
    if (!load) return NULL;
    free(load->loaded);
    tuft_images_destroy(&load->tuft);
    if (outcome.status == SWARD_OK) return &load->scene;
    sward_remove_ground(sward, load->scene.ground);
    sward_free_scene(&load->scene);
    return NULL;
}

bool sward_load_look(Sward *sward, const char *path, SwardError *error) {
    SwardScene *scene = load_scene(sward, path, false, error);
    const bool loaded = scene != NULL;
    sward_free_scene(scene);
    return loaded;
}

SwardScene *sward_load_scene(Sward *sward, const char *path, SwardError *error) {
    return load_scene(sward, path, true, error);
}

void sward_free_scene(SwardScene *scene) {
    Load *load = (Load *)scene;
    if (!load) return;
    heightfield_destroy(&load->land.ground);
    cover_destroy(&load->land.cover);
    free(load);
}
