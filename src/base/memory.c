#include "base/memory.h"

#include "base/error.h"

#include <stdio.h>

static void *or_exit(void *block, size_t bytes) {
    if (block) return block;
    fprintf(stderr, "sward: out of memory (%zu MiB more were needed)\n", bytes >> 20);
    exit(ERROR_SYSTEM);
}

void *allocate(size_t count, size_t size) {
    return or_exit(calloc(count ? count : 1, size), count * size);
}

void *reallocate(void *block, size_t count, size_t size) {
    return or_exit(realloc(block, count ? count * size : 1), count * size);
}

void *reserve(void *block, size_t *capacity, size_t count, size_t size) {
    if (count <= *capacity) return block;
    *capacity = count * 2;
    return reallocate(block, *capacity, size);
}
