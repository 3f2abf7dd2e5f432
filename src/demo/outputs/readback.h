// Brings the picture in the bound GL_READ_FRAMEBUFFER back from the GPU, as RGB.
#pragma once
#include "io/files/memory.h"

#include <glad/gl.h>

// A pixel buffer. The GPU fills it while the program goes on to the next frame.
typedef struct {
    GLuint buffer;
    int width, height;
} Readback;

Readback readback_create(int width, int height);
void readback_destroy(Readback *readback);
// Returns at once.
void readback_start(const Readback *readback);
// Waits if the GPU has not got that far. `rgb` has room for width * height * 3 bytes.
void readback_finish(const Readback *readback, uint8_t *rgb);

// All of the above, for a single picture.
Image readback_picture(int width, int height);
