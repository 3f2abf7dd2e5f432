#include "io/files/memory.h"

static void *checked(void *block, size_t bytes) {
    if (!block) out_of_memory(bytes);
    return block;
}

void *allocate(size_t count, size_t size) {
    return checked(calloc(count ? count : 1, size), count * size);
}

void *reallocate(void *block, size_t count, size_t size) {
    return checked(realloc(block, count ? count * size : 1), count * size);
}

void *reserve(void *block, size_t *capacity, size_t count, size_t size) {
    if (count <= *capacity) return block;
    *capacity = count * 2;
    return reallocate(block, *capacity, size);
}

static void *allocate_bytes(void *unused, size_t bytes) {
    (void)unused;
    return reallocate(NULL, bytes, 1);
}

Heap *endless_heap(void) {
    static _Thread_local Heap heap = {.allocate = allocate_bytes};
    return &heap;
}
