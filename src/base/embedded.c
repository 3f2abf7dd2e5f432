#include "base/embedded.h"

#include "base/text.h"

#include <string.h>

const EmbeddedFile *embedded_find(const char *name) {
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->name; file++)
        if (strcmp(file->name, name) == 0) return file;
    return NULL;
}

char *shader_path(const char *folder, const EmbeddedFile *file) {
    static const char PREFIX[] = "shaders/";
    Text path = {0};
    if (strncmp(file->name, PREFIX, strlen(PREFIX)) == 0)
        text_add(&path, "%s/%s", folder, file->name + strlen(PREFIX));
    return path.data;
}
