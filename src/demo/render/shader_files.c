#include "demo/render/shader_files.h"

#include "io/files/file.h"
#include "io/files/memory.h"
#include "io/files/text.h"

enum { MAX_FILE_BYTES = 1 << 20 };

char *shader_path(const char *folder, const char *name) {
    Text path = {0};
    text_add(&path, "%s/%s", folder, name);
    return path.data;
}

static ShaderFile *entry_for(ShaderFolder *folder, const char *name) {
    for (size_t i = 0; i < folder->count; i++)
        if (strcmp(folder->files[i].name, name) == 0) return &folder->files[i];
    folder->files =
        reserve(folder->files, &folder->capacity, folder->count + 1, sizeof(ShaderFile));
    folder->files[folder->count] = (ShaderFile){.name = text_copy(name)};
    return &folder->files[folder->count++];
}

const char *shader_folder_read(ShaderFolder *folder, const char *name) {
    if (!folder->path) return embedded_text(ALL_SHADERS, name);
    ShaderFile *file = entry_for(folder, name);
    if (file->text) return file->text;
    char *path = shader_path(folder->path, name);
    Bytes bytes;
    file_read(path, MAX_FILE_BYTES, &bytes, &(Error){0});
    free(path);
    return file->text = (char *)bytes.data;
}

void shader_folder_begin_reload(ShaderFolder *folder) {
    for (size_t i = 0; i < folder->count; i++) {
        folder->files[i].last_good = folder->files[i].text;
        folder->files[i].text = NULL;
    }
}

void shader_folder_end_reload(ShaderFolder *folder, bool keep) {
    for (size_t i = 0; i < folder->count; i++) {
        ShaderFile *file = &folder->files[i];
        free(keep ? file->last_good : file->text);
        if (!keep) file->text = file->last_good;
        file->last_good = NULL;
    }
}

void shader_folder_blame(const ShaderFolder *folder, Error *error) {
    const Error before = *error;
    *error = (Error){0};
    for (const char *line = before.text; *line; line += strspn(line, "\n")) {
        const int length = (int)strcspn(line, "\n");
        const bool is_shader = strncmp(line, "grass/", 6) == 0 || strncmp(line, "demo/", 5) == 0 ||
                               strncmp(line, "common/", 7) == 0;
        if (is_shader)
            fail(error, folder->path ? ERROR_INPUT : ERROR_SYSTEM, "%s/%.*s",
                 folder->path ? folder->path : "shaders", length, line);
        else
            fail(error, before.kind, "%.*s", length, line);
        line += length;
    }
}

void shader_folder_destroy(ShaderFolder *folder) {
    for (size_t i = 0; i < folder->count; i++) {
        free(folder->files[i].name);
        free(folder->files[i].text);
    }
    free(folder->files);
}
