// Whole files in and out. Every message starts with the file's path.
#pragma once
#include "base/error.h"

#include <stddef.h>

typedef struct {
    unsigned char *data; // followed by a zero, so a text file is a C string; release with free()
    size_t size;
} Bytes;

// Refuses a folder, and a file of more than `limit` bytes before allocating for it.
bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error);
// Writes beside `path` and renames, so a failure leaves no part file and keeps an existing one.
bool file_write(const char *path, const void *data, size_t size, Error *error);
