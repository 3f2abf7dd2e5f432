// Allocation that never returns NULL: with no memory left, the program says so and exits.
#pragma once
#include <stddef.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// Zeroed memory, to be released with free().
void *allocate(size_t count, size_t size);
// Resizes a block. Added bytes are not zeroed.
void *reallocate(void *block, size_t count, size_t size);
// Returns `block`, grown if `*capacity` items are fewer than `count`.
void *reserve(void *block, size_t *capacity, size_t count, size_t size);
