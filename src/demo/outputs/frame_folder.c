#include "demo/outputs/frame_folder.h"

#include "io/files/file_system.h"
#include "io/files/memory.h"
#include "io/settings/names.h"
#include "io/settings/value.h"

#include <string.h>
#include <zlib.h>

#define RECORD_OPTION "--record "

enum { FRAME_DIGITS = 6 };

// A map counts by what is in it, since its path differs from machine to machine.
static void add_map(Text *text, const char *path) {
    Bytes file;
    if (file_read(path, MAP_MAX_FILE_BYTES, &file, &(Error){0}))
        text_add(text, "%lx", crc32(0, file.data, (uInt)file.size));
    free(file.data);
}

Stamp recording_stamp(const Options *options, const Settings *settings) {
    Settings defaults;
    settings_default(&defaults);
    Text text = {0};
    text_add(&text, "%dx%d %.17g %.17g", options->width, options->height, options->time,
             options->fps);
    for (Setting setting = {0}; setting_next(&setting);) {
        if (setting_equal(settings, &defaults, setting)) continue;
        const ValueText value = setting_format(settings, setting);
        text_add(&text, "\n%s=", setting_name(setting).text);
        if (setting.row->type == SETTING_PATH)
            add_map(&text, value.text);
        else
            text_add(&text, "%s", value.text);
    }
    Stamp stamp;
    snprintf(stamp.text, sizeof stamp.text, RECORD_OPTION "%08lx",
             crc32(0, (const Bytef *)text.data, (uInt)text.length));
    free(text.data);
    return stamp;
}

char *frame_path(const char *folder, int frame) {
    Text path = {0};
    text_add(&path, "%s/%0*d.png", folder, FRAME_DIGITS, frame);
    return path.data;
}

typedef struct {
    const char *folder;
    Stamp recording;
    FrameList strays;
} Search;

static void look_at(void *context, const char *name) {
    Search *search = context;
    if (strspn(name, "0123456789") != FRAME_DIGITS || strcmp(name + FRAME_DIGITS, ".png") != 0)
        return;
    const int frame = (int)strtol(name, NULL, 10);
    char *path = frame_path(search->folder, frame);
    FrameList *list = &search->strays;
    if (system_file_facts(path).size > 0 && !stamps_match(stamp_read(path), search->recording)) {
        list->numbers = reserve(list->numbers, &list->capacity, list->count + 1, sizeof(int));
        list->numbers[list->count++] = frame;
    }
    free(path);
}

static int by_number(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

FrameList stray_frames(const Options *options, Stamp recording) {
    Search search = {.folder = options->record, .recording = recording};
    system_list_folder(options->record, look_at, &search);
    if (search.strays.count > 1)
        qsort(search.strays.numbers, search.strays.count, sizeof(int), by_number);
    return search.strays;
}

bool check_stray_frame(const Options *options, int frame, Error *error) {
    char *path = frame_path(options->record, frame);
    const bool replaced =
        frame >= options->first_frame && frame - options->first_frame < options->frames;
    const bool recorded = strncmp(stamp_read(path).text, RECORD_OPTION, strlen(RECORD_OPTION)) == 0;
    const char *problem = NULL;
    if (!recorded && !replaced)
        problem =
            "Sward did not record this picture, and it would become part of the clip; move it, "
            "or record to another folder";
    else if (!recorded && !options->overwrite)
        problem = "Sward did not write this file with --record; record to another folder, or add "
                  "--overwrite to replace it";
    else if (!replaced && !options->overwrite)
        problem =
            "this frame is of a recording with another scene, size, --time or --fps; record to "
            "another folder, or add --overwrite to remove that recording";
    if (problem) fail(error, ERROR_INPUT, "%s: %s", path, problem);
    free(path);
    return !problem;
}

bool remove_stray_frames(const Options *options, Stamp recording, Error *error) {
    const FrameList strays = stray_frames(options, recording);
    bool removed = true;
    for (size_t i = 0; removed && i < strays.count; i++) {
        char *path = frame_path(options->record, strays.numbers[i]);
        removed = check_stray_frame(options, strays.numbers[i], error) &&
                  (system_remove_file(path) || file_write_failed(path, error));
        free(path);
    }
    free(strays.numbers);
    return removed;
}
