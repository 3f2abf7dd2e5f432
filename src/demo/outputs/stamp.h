// The mark by which Sward knows its own outputs again. It is a line of text at the end of the file,
// such as "sward --stats 1f3a9c02", whose checksum fails once another program has changed the file.
#pragma once
#include "demo/outputs/json.h"
#include "io/files/file.h"

// The option that wrote a file, and for a frame which recording it is of. Empty for no stamp.
typedef struct {
    char text[32];
} Stamp;

static const Stamp SCREENSHOT_STAMP = {"--screenshot"}, STATS_STAMP = {"--stats"};

// As a comment, which other programs ignore.
void stamp_png(Bytes *png, Stamp stamp);
// As the last member of the outermost object, which it closes.
void stamp_json(Json *json, Stamp stamp);

Stamp stamp_read(const char *path);
bool stamps_match(Stamp a, Stamp b);
