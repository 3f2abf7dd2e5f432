// Memory that may run out, from an allocator of the caller's choosing. The library has no other.
//
// A failure is remembered, so code deep in a loop can leave its item out and carry on, and the
// caller at the top checks `exhausted` once.
#pragma once
#include <stdbool.h>
#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Zeros use malloc().
typedef struct {
    void *(*allocate)(void *user, size_t bytes);
    void (*release)(void *user, void *block);
    void *user;
    bool exhausted;
} Heap;

// Zeroed memory, or NULL.
void *heap_take(Heap *heap, size_t count, size_t size);
void *heap_copy(Heap *heap, const void *items, size_t count, size_t size);
// NULL is allowed.
void heap_give_back(Heap *heap, void *block);
// Makes room for `count` items in the array whose pointer is at `array`, keeping those that it has.
bool heap_grow(Heap *heap, void *array, size_t *capacity, size_t count, size_t size);
