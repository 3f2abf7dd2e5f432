// Reads a small buffer that shaders write every frame, without ever waiting for the GPU.
#pragma once
#include "gpu/buffer.h"

typedef struct {
    Buffer copy;
    GLsync copied; // NULL when no copy is on its way
} LateRead;

// If the copy asked for earlier has arrived, puts it in `data`; then asks for the next one.
void late_read_poll(Gpu *gpu, LateRead *read, const Buffer *source, void *data, size_t bytes);
void late_read_destroy(Gpu *gpu, LateRead *read);
