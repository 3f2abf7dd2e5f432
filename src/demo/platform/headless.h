// An OpenGL 4.3 core context with no window and no default framebuffer.
#pragma once
#include "base/error.h"

enum { HEADLESS_ANY_DEVICE = -1 };

typedef struct Headless Headless;

typedef struct {
    int device; // counted from 0; HEADLESS_ANY_DEVICE tries each in turn, software last
    bool debug; // ask the driver for its debug messages
} HeadlessDesc;

int headless_device_count(void);
// Makes the context current and loads glad. Returns NULL on failure.
Headless *headless_create(HeadlessDesc desc, Error *error);
void headless_destroy(Headless *headless);
