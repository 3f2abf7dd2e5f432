// GLSL text with its #include lines filled in. Each file goes in once.
#pragma once
#include "base/error.h"

#include <stddef.h>

enum { SHADER_MAX_FILES = 32 };

typedef struct {
    char *text;
    size_t length, capacity;
    char *paths[SHADER_MAX_FILES];
    int file_count;
} ShaderSource;

// `name` and the included names are under `folder`, or under the binary's shaders/ if it is NULL.
// Destroy the source whether or not it loaded.
bool shader_source_load(const char *folder, const char *name, unsigned features, int variant,
                        ShaderSource *source, Error *error);
// Adds a compiler's log to `error`, each line starting with the file and line that it means.
void shader_source_report(const ShaderSource *source, const char *log, ErrorKind kind,
                          Error *error);
void shader_source_destroy(ShaderSource *source);
