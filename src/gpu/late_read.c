#include "gpu/late_read.h"

void late_read_poll(Gpu *gpu, LateRead *read, const Buffer *source, void *data, size_t bytes) {
    if (read->copied) {
        if (glClientWaitSync(read->copied, 0, 0) == GL_TIMEOUT_EXPIRED) return;
        glDeleteSync(read->copied);
        buffer_read(&read->copy, data, bytes);
    }
    buffer_reserve(gpu, &read->copy, bytes);
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    glBindBuffer(GL_COPY_READ_BUFFER, source->id);
    glBindBuffer(GL_COPY_WRITE_BUFFER, read->copy.id);
    glCopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0, (GLsizeiptr)bytes);
    read->copied = glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
}

void late_read_destroy(Gpu *gpu, LateRead *read) {
    glDeleteSync(read->copied);
    read->copied = NULL;
    buffer_destroy(gpu, &read->copy);
}
