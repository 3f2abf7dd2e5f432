// Masks: one 8-bit channel out of a picture, however it was painted or exported.
#pragma once
#include "base/error.h"
#include "io/files/memory.h"

typedef enum { CHANNEL_RED, CHANNEL_GREEN, CHANNEL_BLUE, CHANNEL_ALPHA, CHANNEL_AUTO } Channel;

typedef struct {
    const char *path;
    Channel channel;
    const char *channel_key; // the setting that chooses it, for notes
    bool alpha_is_a_map;     // another setting reads it, so it is not transparency
} MaskSource;

// A grey file gives its grey for red, green and blue. Values are never gamma-decoded.
bool mask_load(const MaskSource *source, Image *mask, Notes *notes, Error *error);
