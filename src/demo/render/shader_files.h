// Where shaders' text comes from: the binary, or a copy of shaders/ that the user is editing. A
// file is read once and kept, so one that is half saved or broken does no harm until the next
// reload.
#pragma once
#include "base/embedded.h"
#include "base/error.h"

extern const EmbeddedFile ALL_SHADERS[];

typedef struct {
    char *name;
    char *text;      // NULL until it is read
    char *last_good; // during a reload
} ShaderFile;

// Start from `(ShaderFolder){.path = path}`, which is NULL for the binary.
typedef struct {
    const char *path;
    ShaderFile *files; // all that have been asked for, whether or not they were found
    size_t count, capacity;
} ShaderFolder;

// NULL if there is no such file.
const char *shader_folder_read(ShaderFolder *folder, const char *name);
// Between these two, files are read afresh. Unless `keep`, the old text then comes back.
void shader_folder_begin_reload(ShaderFolder *folder);
void shader_folder_end_reload(ShaderFolder *folder, bool keep);
// Puts the folder before each shader's name that starts a line. A fault in the binary's shaders is
// the driver's, and not the user's.
void shader_folder_blame(const ShaderFolder *folder, Error *error);
void shader_folder_destroy(ShaderFolder *folder);

// Release with free().
char *shader_path(const char *folder, const char *name);
