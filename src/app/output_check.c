#include "app/output_check.h"

#include "app/outputs.h"
#include "base/file.h"
#include "base/file_system.h"
#include "base/memory.h"
#include "base/path.h"
#include "platform/interrupt.h"
#include "platform/process.h"

#include <errno.h>
#include <string.h>

enum { MAX_INPUTS = 64, MAX_SINGLE_OUTPUTS = 3 };

// The files that are spoken for, by their real paths.
typedef struct {
    char *paths[MAX_INPUTS + MAX_SINGLE_OUTPUTS];
    int count, input_count; // inputs come first
} Claims;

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
    for (int i = 0; real && i < claims->count; i++)
        if (strcmp(claims->paths[i], real) == 0)
            return fail(error, ERROR_INPUT, "%s: %s; choose another name for the output", path,
                        i < claims->input_count ? "the scene reads this file"
                                                : "two outputs would go to this file");
    return true;
}

static bool claim_file(Claims *claims, const char *path, Error *error) {
    if (!path || is_standard_output(path)) return true;
    char *real = real_path_if_writable(path, error);
    if (!real) return false;
    bool unclaimed = check_unclaimed(claims, path, real, error);
    // Any number of outputs can be thrown away.
    if (strcmp(real, "/dev/null") == 0) *real = '\0';
    claims->paths[claims->count++] = real;
    return unclaimed;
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
        char *path = output_frame_path(folder, options->first_frame + i);
        bool probe = i == 0 || system_file_facts(path).exists;
        char *real = probe ? real_path_if_writable(path, error) : NULL;
        ok = (real || !probe) && check_unclaimed(claims, path, real ? real : path, error);
        free(real);
        free(path);
    }
    free(folder);
    return ok;
}

static bool check_format(const char *screenshot, Error *error) {
    static const char *const OTHER_FORMATS[] = {".jpg", ".jpeg", ".bmp", ".tga", ".tif", ".tiff",
                                                ".exr", ".gif",  ".ppm", ".hdr", ".webp"};
    for (size_t i = 0; screenshot && i < COUNT_OF(OTHER_FORMATS); i++)
        if (text_matches(path_extension(screenshot), OTHER_FORMATS[i]))
            return fail(error, ERROR_INPUT, "%s: screenshots are PNG; end the name with .png",
                        screenshot);
    return true;
}

static Claims claim_inputs(const LoadedScene *scene) {
    const char *inputs[MAX_INPUTS];
    int count = scene_files(scene, inputs, MAX_INPUTS);
    Claims claims = {0};
    for (int i = 0; i < count && i < MAX_INPUTS; i++) {
        char *real = system_real_path(inputs[i]);
        if (real) claims.paths[claims.count++] = real;
    }
    claims.input_count = claims.count;
    return claims;
}

bool outputs_check(const Options *options, const LoadedScene *scene, Error *error) {
    bool binary = is_standard_output(options->record) || is_standard_output(options->screenshot);
    if (binary && stream_is_terminal(stdout))
        return fail(error, ERROR_INPUT,
                    "sward: standard output is a terminal; pipe the pictures to a program");

    bool to_folder = options->record && !is_standard_output(options->record);
    Claims claims = claim_inputs(scene);
    bool ok = check_format(options->screenshot, error) &&
              (!to_folder || create_folders(options->record, error)) &&
              claim_file(&claims, options->screenshot, error) &&
              claim_file(&claims, options->stats, error) &&
              claim_file(&claims, options->dump_blades, error) &&
              (!to_folder || check_frames(&claims, options, error));
    for (int i = 0; i < claims.count; i++)
        free(claims.paths[i]);
    return ok;
}
