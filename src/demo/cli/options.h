// The command line, parsed and checked. Strings point into argv, and are NULL when not given.
#pragma once
#include "base/error.h"

#include <stdio.h>

enum { MAX_PICTURE_SIDE = 8192, MAX_PICTURE_PIXELS = 7680 * 4320, MAX_FRAMES = 1000000 };

typedef struct {
    const char *scene;      // a built-in name or a path
    bool scene_given;       // false if `scene` is the default
    const char **overrides; // each SECTION.KEY=VALUE, in the order given
    int override_count;
    int width, height; // pixels
    double time;       // scene time of frame 0, in seconds
    const char *shader_folder;
    int device; // of a run with no window; HEADLESS_ANY_DEVICE takes the best

    const char *screenshot, *record, *stats, *dump_blades;
    int first_frame, frames;
    double fps;
    bool bench, suite, overwrite;
    const char *view; // the one view that the suite measures

    bool print_config, check, list_devices, help, version;
} Options;

// Release the options with options_destroy() whether or not this succeeds.
bool options_parse(int argc, char **argv, Options *options, Error *error);
void options_destroy(Options *options);
void options_print_help(FILE *out);

// Whether they ask for frames to be drawn with no window.
bool options_want_capture(const Options *options);
bool options_record_to_folder(const Options *options);
// Scene time in seconds. It depends on the frame's number alone, not on where a range starts.
double options_frame_time(const Options *options, int frame);
// Whether an output's name is "-".
bool is_standard_output(const char *name);
// Where tables go: standard output, or standard error if an output has taken that.
FILE *options_table_stream(const Options *options);
