// The shaders and built-in assets, compiled into the binary.
#pragma once
#include <stddef.h>

typedef struct {
    const char *name;           // path from the project's root, such as "shaders/demo/sky.frag"
    const unsigned char *bytes; // followed by a zero, so a text file is a C string
    size_t size;
} EmbeddedFile;

extern const EmbeddedFile EMBEDDED_FILES[]; // ends with a null name

// Returns NULL if there is no such file.
const EmbeddedFile *embedded_find(const char *name);
// Where a copy of shaders/ at `folder` has this file; NULL if it is no shader. Release with free().
char *shader_path(const char *folder, const EmbeddedFile *file);
