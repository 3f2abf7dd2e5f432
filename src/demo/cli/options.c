#include "demo/cli/options.h"

#include "demo/cli/suite_views.h"
#include "demo/platform/headless.h"
#include "io/files/memory.h"
#include "io/files/text.h"
#include "io/scene/built_in.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

enum { DEFAULT_FRAMES = 60, DEFAULT_SUITE_FRAMES = 5 };
enum { HELP_INDENT = 28, HELP_WIDTH = 80, TYPO_DISTANCE = 3 };

typedef enum { TAKES_NOTHING, TAKES_TEXT, TAKES_INT, TAKES_REAL, TAKES_SIZE, TAKES_SETTING } Takes;

typedef struct {
    const char *name, *value_name;
    Takes takes;
    size_t offset; // within Options
    const char *help;
    double lowest, highest;
} OptionRow;

// The help is also the source of the manual page and of the list in docs/command-line.md.
// clang-format off
#define ROW(name, value_name, takes, field, ...) \
    {name, value_name, takes, offsetof(Options, field), .help = __VA_ARGS__}
static const OptionRow ROWS[] = {
    ROW("--set", "SECTION.KEY=VALUE", TAKES_SETTING, overrides,
        "Override a setting. Repeatable. A path is relative to the working folder."),
    ROW("--size", "WxH", TAKES_SIZE, width, "Picture size. Default 1280x720."),
    ROW("--time", "SECONDS", TAKES_REAL, time, "Scene time of frame 0. Default 0.", 0, 1e9),
    ROW("--screenshot", "FILE.png", TAKES_TEXT, screenshot, "Write the first frame."),
    ROW("--record", "DIR", TAKES_TEXT, record,
        "Write frames as numbered PNGs, or with - as raw RGB24 on standard output."),
    ROW("--frames", "N", TAKES_INT, frames,
        "Frames to record or time. Default 60, or 5 in the suite.", 1, MAX_FRAMES),
    ROW("--fps", "N", TAKES_REAL, fps, "Frames to a second of recording. Default 30.", 0.001, 10000),
    ROW("--first-frame", "N", TAKES_INT, first_frame,
        "Start at frame N, whose time is --time + N / --fps. Default 0.", 0, MAX_FRAMES - 1),
    ROW("--bench", "", TAKES_NOTHING, bench,
        "Time frames 1/60 s apart after a warm-up, finishing each, and print a table."),
    ROW("--suite", "", TAKES_NOTHING, suite,
        "Measure speed and picture quality from seven views, with and without levels of detail: of "
        "SCENE, or else of every built-in scene and two test fields."),
    ROW("--view", "NAME", TAKES_TEXT, view,
        "Limit the suite to one view: " SUITE_VIEW_NAMES "."),
    ROW("--stats", "FILE", TAKES_TEXT, stats,
        "Write the first frame's counters and any timings as JSON. With -, nothing else goes to "
        "standard output."),
    ROW("--dump-blades", "FILE.csv", TAKES_TEXT, dump_blades,
        "Write the blades that the first frame drew, read back from the GPU."),
    ROW("--overwrite", "", TAKES_NOTHING, overwrite,
        "Let an output replace a file that Sward did not write, unless the scene reads it."),
    ROW("--print-config", "", TAKES_NOTHING, print_config,
        "Print every setting in force as a scene file."),
    ROW("--check", "", TAKES_NOTHING, check, "Validate the scene and its files, and draw nothing."),
    ROW("--shaders", "DIR", TAKES_TEXT, shader_folder,
        "Load shaders from a folder. The window reloads them when they are saved."),
    ROW("--device", "N", TAKES_INT, device,
        "The GPU to draw on when there is no window. Default: the first that works.", 0, 255),
    ROW("--list-devices", "", TAKES_NOTHING, list_devices, "Print the GPUs and their numbers."),
    ROW("--help", "", TAKES_NOTHING, help, "Print this help."),
    ROW("--version", "", TAKES_NOTHING, version, "Print the version."),
};
// clang-format on

static const OptionRow *find_row(const char *argument, Error *error) {
    char name[64];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    if (strcmp(name, "-h") == 0) return find_row("--help", error);

    const OptionRow *nearest = ROWS;
    for (const OptionRow *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
        if (strcmp(row->name, name) == 0) return row;
        if (text_distance(row->name, name) < text_distance(nearest->name, name)) nearest = row;
    }
    if (text_distance(nearest->name, name) <= TYPO_DISTANCE)
        fail(error, ERROR_INPUT, "sward: unknown option %s; did you mean %s?", name, nearest->name);
    else
        fail(error, ERROR_INPUT, "sward: unknown option %s; --help lists them", name);
    return NULL;
}

static bool parse_number(const OptionRow *row, const char *text, void *field, Error *error) {
    bool whole = row->takes == TAKES_INT;
    char *end;
    double number = strtod(text, &end);
    bool in_range = number >= row->lowest && number <= row->highest;
    if (*end || !in_range || (whole && number != floor(number)))
        return fail(error, ERROR_INPUT, "sward: %s takes a %snumber from %.10g to %.10g, not '%s'",
                    row->name, whole ? "whole " : "", row->lowest, row->highest, text);
    if (whole)
        *(int *)field = (int)number;
    else
        *(double *)field = number;
    return true;
}

static bool parse_size(const char *text, Options *options, Error *error) {
    char *end;
    long long width = strtoll(text, &end, 10);
    long long height = *end == 'x' || *end == 'X' ? strtoll(end + 1, &end, 10) : 0;
    if (*end || width < 1 || height < 1)
        return fail(error, ERROR_INPUT,
                    "sward: --size takes WIDTHxHEIGHT in pixels, such as 1280x720, not '%s'", text);
    if (width > MAX_PICTURE_SIDE || height > MAX_PICTURE_SIDE ||
        width * height > MAX_PICTURE_PIXELS)
        return fail(error, ERROR_INPUT,
                    "sward: --size %s is over the limit of %d a side and %d pixels (7680x4320)",
                    text, MAX_PICTURE_SIDE, MAX_PICTURE_PIXELS);
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

// `value` is NULL if there is none.
static bool apply(const OptionRow *row, const char *value, Options *options, Error *error) {
    void *field = (char *)options + row->offset;
    if (row->takes == TAKES_NOTHING) {
        *(bool *)field = true;
        return !value || fail(error, ERROR_INPUT, "sward: %s takes no value", row->name);
    }
    if (!value || !*value)
        return fail(error, ERROR_INPUT, "sward: %s needs a value: %s %s", row->name, row->name,
                    row->value_name);
    switch (row->takes) {
    case TAKES_TEXT:
        *(const char **)field = value;
        return true;
    case TAKES_SETTING:
        options->overrides[options->override_count++] = value;
        return true;
    case TAKES_SIZE:
        return parse_size(value, options, error);
    default:
        return parse_number(row, value, field, error);
    }
}

static bool set_scene(const char *name, Options *options, Error *error) {
    if (options->scene_given)
        return fail(error, ERROR_INPUT, "sward: one scene at a time, but got '%s' and '%s'",
                    options->scene, name);
    options->scene = name;
    options->scene_given = true;
    return true;
}

// A value follows its option after an equals sign, or as the next argument.
static bool parse_arguments(char **argument, char **end, Options *options, Error *error) {
    bool more_options = true;
    while (argument < end) {
        const char *word = *argument++;
        if (!more_options || word[0] != '-') {
            if (!set_scene(word, options, error)) return false;
        } else if (strcmp(word, "--") == 0) {
            more_options = false;
        } else {
            const OptionRow *row = find_row(word, error);
            if (!row) return false;
            const char *equals = strchr(word, '=');
            const char *value = equals ? equals + 1 : NULL;
            bool next_is_value = argument < end && strncmp(*argument, "--", 2) != 0;
            if (!value && row->takes != TAKES_NOTHING && next_is_value) value = *argument++;
            if (!apply(row, value, options, error)) return false;
        }
    }
    return true;
}

static int standard_output_users(const Options *options) {
    return is_standard_output(options->screenshot) + is_standard_output(options->record) +
           is_standard_output(options->stats) + is_standard_output(options->dump_blades) +
           options->print_config;
}

static bool check_combination(const Options *options, Error *error) {
    if (standard_output_users(options) > 1)
        return fail(error, ERROR_INPUT,
                    "sward: only one output can go to standard output; name a file for the rest");
    if (options->suite &&
        (options->screenshot || options->record || options->dump_blades || options->bench))
        return fail(error, ERROR_INPUT, "sward: --suite combines with no output but --stats");
    if (options->view && !options->suite)
        return fail(error, ERROR_INPUT, "sward: --view needs --suite");
    if (options->record && options->first_frame + options->frames > MAX_FRAMES)
        return fail(error, ERROR_INPUT,
                    "sward: --first-frame plus --frames is over the limit of %d", MAX_FRAMES);
    return true;
}

bool options_parse(int argc, char **argv, Options *options, Error *error) {
    *options = (Options){
        .scene = DEFAULT_SCENE,
        .overrides = allocate((size_t)argc, sizeof *options->overrides),
        .width = 1280,
        .height = 720,
        .fps = 30,
        .device = HEADLESS_ANY_DEVICE,
    };
    if (!parse_arguments(argv + 1, argv + argc, options, error)) return false;
    if (!options->frames) options->frames = options->suite ? DEFAULT_SUITE_FRAMES : DEFAULT_FRAMES;
    return check_combination(options, error);
}

void options_destroy(Options *options) {
    free(options->overrides);
    *options = (Options){0};
}

// Goes on from `column`, and breaks lines between words.
static void print_wrapped(FILE *out, int column, const char *text) {
    while (*text) {
        int length = (int)strcspn(text, " ");
        if (column + 1 + length > HELP_WIDTH) {
            fputc('\n', out);
            column = 0;
        }
        column += fprintf(out, "%*s%.*s", column < HELP_INDENT ? HELP_INDENT - column : 1, "",
                          length, text);
        text += length + (text[length] == ' ');
    }
    fputc('\n', out);
}

void options_print_help(FILE *out) {
    fputs("Usage: sward [SCENE] [options]\n\n"
          "Draws a field of grass in a window. --screenshot, --record, --bench, --stats\n"
          "and --dump-blades combine; like --suite, they need no window and no display.\n\n"
          "SCENE is an INI file, a heightmap, or a built-in name:\n",
          out);
    BuiltInScene scene;
    for (int i = 0; built_in_scene(i, &scene); i++)
        fprintf(out, i ? ", %s" : "%s (the default)", scene.name);
    fputs(".\n\nOptions:\n", out);
    for (const OptionRow *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++)
        print_wrapped(out, fprintf(out, "  %s %s", row->name, row->value_name), row->help);
    fputs("\nExit status: 0 for success, 2 for bad input, 1 for any other failure.\n", out);
}

bool options_want_capture(const Options *options) {
    return options->screenshot || options->record || options->bench || options->stats ||
           options->dump_blades || options->suite;
}

bool options_record_to_folder(const Options *options) {
    return options->record && !is_standard_output(options->record);
}

double options_frame_time(const Options *options, int frame) {
    return options->time + frame / options->fps;
}

bool is_standard_output(const char *name) {
    return name && strcmp(name, "-") == 0;
}

FILE *options_table_stream(const Options *options) {
    return standard_output_users(options) ? stderr : stdout;
}
