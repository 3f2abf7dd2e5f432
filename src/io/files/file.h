// Whole files in and out. Every message starts with the file's path.
#pragma once
#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

typedef struct {
    unsigned char *data; // followed by a zero, so a text file is a C string; release with free()
    size_t size;
} Bytes;

bool bytes_equal(Bytes a, Bytes b);
// Copies up to `wanted` bytes, starting `at` bytes in. Returns how many there were.
size_t bytes_read(Bytes bytes, uint64_t at, void *into, uint64_t wanted);

// Refuses a folder, and a file of more than `limit` bytes before allocating for it.
bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error);
// Writes beside `path` and renames, so a failure leaves no part file and keeps an existing one.
// Links are followed and permissions kept. A pipe or a device is written to directly.
bool file_write(const char *path, const void *data, size_t size, Error *error);
// Reports, from errno, that `path` could not be written. Returns false.
bool file_write_failed(const char *path, Error *error);
