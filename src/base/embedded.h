// Shaders and scenes that are compiled into the binary: see cmake/embed.cmake.
#pragma once
#include <stddef.h>
#include <string.h>

// A table of these ends with a null name.
typedef struct {
    const char *name;           // path from the folder that was embedded
    const unsigned char *bytes; // followed by a zero, so a text file is a C string
    size_t size;
} EmbeddedFile;

// NULL if there is no such file.
static inline const char *embedded_text(const EmbeddedFile *files, const char *name) {
    for (; files->name; files++)
        if (strcmp(files->name, name) == 0) return (const char *)files->bytes;
    return NULL;
}
