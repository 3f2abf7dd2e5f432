// A GL buffer that grows on demand. Start from `(Buffer){.label = "..."}`.
#pragma once
#include "gpu/gpu.h"

typedef struct {
    const char *label; // shown in graphics debuggers
    GLuint id;         // stays the same as the buffer grows
    size_t bytes;
} Buffer;

// Growing loses the contents.
void buffer_reserve(Gpu *gpu, Buffer *buffer, size_t bytes);
void buffer_write(Gpu *gpu, Buffer *buffer, const void *data, size_t bytes);
// Into a buffer that has the room already.
void buffer_write_part(const Buffer *buffer, size_t offset, const void *data, size_t bytes);
// Waits for the GPU, and sees what shaders wrote.
void buffer_read(const Buffer *buffer, void *data, size_t bytes);
void buffer_read_part(const Buffer *buffer, size_t offset, void *data, size_t bytes);
// Frees the memory. The buffer can be used again.
void buffer_destroy(Gpu *gpu, Buffer *buffer);

// GL takes offsets into bound buffers as pointers.
static inline const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr)
}
