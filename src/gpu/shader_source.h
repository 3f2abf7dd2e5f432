// GLSL text, put together from files. An #include line is replaced by its file, once.
//
// Where each run of lines came from is noted in a comment, "//@ NAME:LINE", and not by #line, on
// which drivers disagree. The notes survive when one such text is included in another.
#pragma once
#include "base/error.h"
#include "base/heap.h"

// Start from `(ShaderSource){.heap = heap}`. With no memory, text is left out.
typedef struct {
    Heap *heap;
    char *text;
    size_t length, capacity;
} ShaderSource;

// `read` gives the text of a file under shaders/, or NULL.
typedef struct {
    const char *(*read)(void *user, const char *name);
    void *user;
} ShaderFiles;

void shader_source_add_bytes(ShaderSource *source, const char *text, size_t length);
// Up to a line of text.
void shader_source_print(ShaderSource *source, const char *format, ...) PRINTF_LIKE(2, 3);
// Adds text as it is, with a note that it is line 1 of `name`, unless that is NULL.
void shader_source_add(ShaderSource *source, const char *name, const char *text);
bool shader_source_include(ShaderSource *source, ShaderFiles files, const char *name, Error *error);
bool shader_source_mentions(const ShaderSource *source, const char *words);
// Defines a feature's name as a constant that both #if and if() can test.
void shader_source_define(ShaderSource *source, const char *name, bool on);
// Adds a compiler's log to `error`, each line starting with the file and line that it means.
void shader_source_report(const ShaderSource *source, const char *log, Error *error);
// It can be used again.
void shader_source_destroy(ShaderSource *source);
