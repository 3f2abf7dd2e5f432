#include "base/heap.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void *take_unzeroed(Heap *heap, size_t count, size_t size) {
    void *block = NULL;
    if (count < SIZE_MAX / size) {
        const size_t bytes = count ? count * size : 1;
        block = heap->allocate ? heap->allocate(heap->user, bytes) : malloc(bytes);
    }
    heap->exhausted |= !block;
    return block;
}

void *heap_take(Heap *heap, size_t count, size_t size) {
    void *block = take_unzeroed(heap, count, size);
    return block ? memset(block, 0, count * size) : NULL;
}

void *heap_copy(Heap *heap, const void *items, size_t count, size_t size) {
    void *block = take_unzeroed(heap, count, size);
    return block && count ? memcpy(block, items, count * size) : block;
}

void heap_give_back(Heap *heap, void *block) {
    if (!heap->release)
        free(block);
    else if (block)
        heap->release(heap->user, block);
}

bool heap_grow(Heap *heap, void *array, size_t *capacity, size_t count, size_t size) {
    if (count <= *capacity) return true;
    void *old = NULL, *block = take_unzeroed(heap, 2 * count, size);
    if (!block) return false;
    memcpy(&old, array, sizeof old);
    if (old) memcpy(block, old, *capacity * size);
    heap_give_back(heap, old);
    memcpy(array, &block, sizeof block);
    *capacity = 2 * count;
    return true;
}
