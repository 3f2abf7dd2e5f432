// Allocation that never returns NULL, for the readers and the demo. Release with free().
#pragma once
#include "base/image.h"

#include <stdlib.h>

// What happens with no memory left. Each program that links these defines it.
_Noreturn void out_of_memory(size_t bytes);

// Zeroed memory.
void *allocate(size_t count, size_t size);
// Resizes a block. Added bytes are not zeroed.
void *reallocate(void *block, size_t count, size_t size);
// Returns `block`, grown if `*capacity` items are fewer than `count`.
void *reserve(void *block, size_t *capacity, size_t count, size_t size);
// The same, for code that takes a Heap.
Heap *endless_heap(void);

// All zeros.
static inline Image image_create(int width, int height, int channels) {
    return (Image){width, height, channels,
                   allocate((size_t)width * (size_t)height, (size_t)channels)};
}
