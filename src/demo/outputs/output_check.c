#include "demo/outputs/output_check.h"

#include "demo/outputs/blades_csv.h"
#include "demo/outputs/frame_folder.h"
#include "demo/platform/interrupt.h"
#include "demo/platform/process.h"
#include "demo/render/shader_files.h"
#include "io/files/file_system.h"
#include "io/files/memory.h"
#include "io/files/path.h"

#include <errno.h>
#include <string.h>

// The files that are spoken for, by their real paths.
typedef struct {
    char **paths;
    size_t count, capacity, input_count; // inputs come first
} Claims;

// Takes over `real`, which may be NULL.
static void claim(Claims *claims, char *real) {
    if (!real) return;
    claims->paths = reserve(claims->paths, &claims->capacity, claims->count + 1, sizeof(char *));
    claims->paths[claims->count++] = real;
}

// Makes an empty file for a moment if there is none: nothing else shows that it can be done.
static char *real_path_if_writable(const char *path, Error *error) {
    FileFacts facts = system_file_facts(path);
    if (facts.is_folder) {
        fail(error, ERROR_INPUT, "%s: is a folder, where a file's name is needed", path);
        return NULL;
    }
    interrupt_defer(true);
    bool made = !facts.exists && system_create_file(path, "", 0);
    // A name that is taken and yet does not exist is a link to a file still to be made.
    bool writable = facts.exists ? system_may_write(path) : made || errno == EEXIST;
    if (!writable) file_write_failed(path, error);
    char *real = writable ? system_real_path(path) : NULL;
    if (made) system_remove_file(path);
    interrupt_defer(false);
    return writable && !real ? path_resolve("", path) : real;
}

static bool check_unclaimed(const Claims *claims, const char *path, const char *real,
                            Error *error) {
    for (size_t i = 0; real && i < claims->count; i++)
        if (strcmp(claims->paths[i], real) == 0)
            return fail(error, ERROR_INPUT, "%s: %s; choose another name for the output", path,
                        i < claims->input_count ? "the scene reads this file"
                                                : "two outputs would go to this file");
    return true;
}

static bool is_screenshot(const char *path) {
    return stamps_match(stamp_read(path), SCREENSHOT_STAMP);
}

static bool is_stats(const char *path) {
    return stamps_match(stamp_read(path), STATS_STAMP);
}

typedef struct {
    const char *option, *path;
    bool (*wrote)(const char *path);
} Output;

static bool check_replaceable(const Output *output, Error *error) {
    const FileFacts facts = system_file_facts(output->path);
    return facts.size == 0 || facts.is_own_stream || output->wrote(output->path) ||
           fail(error, ERROR_INPUT,
                "%s: this file was not written by %s, or has been changed since; choose another "
                "name, or add --overwrite to replace it",
                output->path, output->option);
}

static bool claim_output(Claims *claims, const Output *output, bool overwrite, Error *error) {
    if (!output->path || is_standard_output(output->path)) return true;
    char *real = real_path_if_writable(output->path, error);
    if (!real) return false;
    const bool unclaimed = check_unclaimed(claims, output->path, real, error);
    // Any number of outputs can be thrown away.
    if (strcmp(real, "/dev/null") == 0) *real = '\0';
    claim(claims, real);
    return unclaimed && (overwrite || check_replaceable(output, error));
}

static bool create_folders(const char *folder, Error *error) {
    Text parent = {0};
    for (const char *c = folder; *c; c++) {
        if (*c == '/' && parent.length) system_create_folder(parent.data);
        text_add_bytes(&parent, c, 1);
    }
    free(parent.data);
    FileFacts facts = system_file_facts(folder);
    if (facts.exists && !facts.is_folder)
        return fail(error, ERROR_INPUT, "%s: is a file, where --record needs a folder", folder);
    return facts.exists || system_create_folder(folder) || file_write_failed(folder, error);
}

static bool check_frames(const Claims *claims, const Options *options, Error *error) {
    char *folder = system_real_path(options->record);
    bool ok = folder || file_write_failed(options->record, error);
    for (int i = 0; ok && i < options->frames; i++) {
        char *path = frame_path(folder, options->first_frame + i);
        bool probe = i == 0 || system_file_facts(path).exists;
        char *real = probe ? real_path_if_writable(path, error) : NULL;
        ok = (real || !probe) && check_unclaimed(claims, path, real ? real : path, error);
        free(real);
        free(path);
    }
    free(folder);
    return ok;
}

static bool check_strays(const Claims *claims, const Options *options, Stamp recording,
                         Error *error) {
    const FrameList strays = stray_frames(options, recording);
    bool ok = true;
    for (size_t i = 0; ok && i < strays.count; i++) {
        char *path = frame_path(options->record, strays.numbers[i]), *real = system_real_path(path);
        ok = check_unclaimed(claims, path, real, error) &&
             check_stray_frame(options, strays.numbers[i], error);
        free(real);
        free(path);
    }
    free(strays.numbers);
    return ok;
}

static bool check_format(const char *screenshot, Error *error) {
    return !screenshot ||
           !path_ends_in(screenshot, ".jpg .jpeg .bmp .tga .tif .tiff .exr .gif .ppm .hdr .webp") ||
           fail(error, ERROR_INPUT, "%s: screenshots are PNG; end the name with .png", screenshot);
}

static void claim_scene(Claims *claims, const LoadedScene *scene) {
    enum { MAX_INPUTS = 64 };
    const char *inputs[MAX_INPUTS];
    const int count = scene_files(scene, inputs, MAX_INPUTS);
    for (int i = 0; i < count; i++)
        claim(claims, system_real_path(inputs[i]));
}

// A map that an override or a later file hides for this run is still the scene's.
static Claims claim_inputs(const Options *options, const LoadedScene *scene) {
    Claims claims = {0};
    claim_scene(&claims, scene);
    LoadedScene *plain = allocate(1, sizeof *plain);
    for (int i = 0; i < scene->source_count; i++) {
        // A pipe can be read only once.
        if (system_file_facts(scene->sources[i].name).size == 0) continue;
        scene_load(scene->sources[i].name, NULL, 0, plain, &(Error){0});
        claim_scene(&claims, plain);
    }
    free(plain);
    for (const EmbeddedFile *file = ALL_SHADERS; options->shader_folder && file->name; file++) {
        char *path = shader_path(options->shader_folder, file->name);
        claim(&claims, system_real_path(path));
        free(path);
    }
    claims.input_count = claims.count;
    return claims;
}

bool outputs_check(const Options *options, const LoadedScene *scene, Stamp recording,
                   Error *error) {
    bool binary = is_standard_output(options->record) || is_standard_output(options->screenshot);
    if (binary && stream_is_terminal(stdout))
        return fail(error, ERROR_INPUT,
                    "sward: standard output is a terminal; pipe the pictures to a program");

    const Output outputs[] = {{"--screenshot", options->screenshot, is_screenshot},
                              {"--stats", options->stats, is_stats},
                              {"--dump-blades", options->dump_blades, is_blades_csv}};
    const bool to_folder = options_record_to_folder(options);
    Claims claims = claim_inputs(options, scene);
    bool ok = check_format(options->screenshot, error) &&
              (!to_folder || create_folders(options->record, error));
    for (size_t i = 0; ok && i < COUNT_OF(outputs); i++)
        ok = claim_output(&claims, &outputs[i], options->overwrite, error);
    ok = ok && (!to_folder || (check_frames(&claims, options, error) &&
                               check_strays(&claims, options, recording, error)));
    for (size_t i = 0; i < claims.count; i++)
        free(claims.paths[i]);
    free(claims.paths);
    return ok;
}
