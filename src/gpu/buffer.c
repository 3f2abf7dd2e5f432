#include "gpu/buffer.h"

enum { SMALLEST_BYTES = 256 };

void buffer_reserve(Gpu *gpu, Buffer *buffer, size_t bytes) {
    if (buffer->id && bytes <= buffer->bytes) return;
    // A buffer that has grown once will grow again as the camera moves, so it gets room to spare.
    if (buffer->id)
        bytes += bytes / 4;
    else
        glGenBuffers(1, &buffer->id);
    if (bytes < SMALLEST_BYTES) bytes = SMALLEST_BYTES;
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer->id);
    glBufferData(GL_COPY_WRITE_BUFFER, (GLsizeiptr)bytes, NULL, GL_DYNAMIC_DRAW);
    if (buffer->label) glObjectLabel(GL_BUFFER, buffer->id, -1, buffer->label);
    gpu->bytes += bytes - buffer->bytes;
    buffer->bytes = bytes;
}

void buffer_write(Gpu *gpu, Buffer *buffer, const void *data, size_t bytes) {
    buffer_reserve(gpu, buffer, bytes);
    buffer_write_part(buffer, 0, data, bytes);
}

void buffer_write_part(const Buffer *buffer, size_t offset, const void *data, size_t bytes) {
    glBindBuffer(GL_COPY_WRITE_BUFFER, buffer->id);
    glBufferSubData(GL_COPY_WRITE_BUFFER, (GLintptr)offset, (GLsizeiptr)bytes, data);
}

void buffer_read(const Buffer *buffer, void *data, size_t bytes) {
    buffer_read_part(buffer, 0, data, bytes);
}

void buffer_read_part(const Buffer *buffer, size_t offset, void *data, size_t bytes) {
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glBindBuffer(GL_COPY_READ_BUFFER, buffer->id);
    glGetBufferSubData(GL_COPY_READ_BUFFER, (GLintptr)offset, (GLsizeiptr)bytes, data);
}

void buffer_destroy(Gpu *gpu, Buffer *buffer) {
    glDeleteBuffers(1, &buffer->id);
    gpu->bytes -= buffer->bytes;
    *buffer = (Buffer){.label = buffer->label};
}
