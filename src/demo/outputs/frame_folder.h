// The folder of a recording. ffmpeg joins every numbered picture in it, so it must never hold the
// frames of two.
#pragma once
#include "demo/cli/options.h"
#include "demo/outputs/stamp.h"
#include "io/settings/settings.h"

// The same for every range of one recording, on any machine, and different for any other.
Stamp recording_stamp(const Options *options, const Settings *settings);
// Where a frame goes. Release with free().
char *frame_path(const char *folder, int frame);

typedef struct {
    int *numbers; // release with free()
    size_t count, capacity;
} FrameList;

// The numbered pictures in --record's folder that are not of this recording.
FrameList stray_frames(const Options *options, Stamp recording);
// Fails unless the run may remove this stray frame.
bool check_stray_frame(const Options *options, int frame, Error *error);
// Checks and removes them all.
bool remove_stray_frames(const Options *options, Stamp recording, Error *error);
