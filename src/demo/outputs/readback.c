#include "demo/outputs/readback.h"

#include "base/error.h"
#include "io/files/memory.h"

#include <stdio.h>
#include <string.h>

static GLsizeiptr buffer_bytes(const Readback *readback) {
    return (GLsizeiptr)readback->width * readback->height * 4;
}

Readback readback_create(int width, int height) {
    Readback readback = {.width = width, .height = height};
    glGenBuffers(1, &readback.buffer);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, readback.buffer);
    glBufferData(GL_PIXEL_PACK_BUFFER, buffer_bytes(&readback), NULL, GL_STREAM_READ);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    return readback;
}

void readback_destroy(Readback *readback) {
    glDeleteBuffers(1, &readback->buffer);
    *readback = (Readback){0};
}

// RGBA is the framebuffer's own layout. Asking for RGB makes drivers wait and convert on the CPU.
void readback_start(const Readback *readback) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, readback->buffer);
    glReadPixels(0, 0, readback->width, readback->height, GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
    glFlush();
}

void readback_finish(const Readback *readback, uint8_t *rgb) {
    glBindBuffer(GL_PIXEL_PACK_BUFFER, readback->buffer);
    const uint8_t *rgba =
        glMapBufferRange(GL_PIXEL_PACK_BUFFER, 0, buffer_bytes(readback), GL_MAP_READ_BIT);
    if (!rgba) { // as allocate() would
        fputs("sward: out of memory for a picture of this size\n", stderr);
        exit(ERROR_SYSTEM);
    }
    size_t width = (size_t)readback->width;
    for (int y = readback->height - 1; y >= 0; y--) {
        const uint8_t *row = rgba + (size_t)y * width * 4;
        for (size_t x = 0; x < width; x++, rgb += 3)
            memcpy(rgb, row + x * 4, 3);
    }
    glUnmapBuffer(GL_PIXEL_PACK_BUFFER);
    glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

Image readback_picture(int width, int height) {
    Image picture = {width, height, 3, allocate((size_t)width * (size_t)height, 3)};
    Readback readback = readback_create(width, height);
    readback_start(&readback);
    readback_finish(&readback, picture.pixels);
    readback_destroy(&readback);
    return picture;
}
