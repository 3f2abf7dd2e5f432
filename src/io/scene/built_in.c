#include "io/scene/built_in.h"

#include "io/files/path.h"
#include "io/files/text.h"

#include <stdio.h>
#include <string.h>

extern const EmbeddedFile BUILT_IN_SCENES[];

// Its name is `prefix` and then the file's, less ".ini".
static bool as_scene_in(const char *folder, const char *prefix, const EmbeddedFile *file,
                        BuiltInScene *scene) {
    const char *name = path_name(file->name), *extension = path_extension(name);
    if (strncmp(file->name, folder, strlen(folder)) != 0 || strcmp(extension, ".ini") != 0)
        return false;
    snprintf(scene->name, sizeof scene->name, "%s%.*s", prefix, (int)(extension - name), name);
    scene->file = file;
    return true;
}

static bool as_scene(const EmbeddedFile *file, BuiltInScene *scene) {
    return as_scene_in("scenes/", "", file, scene);
}

static bool comes_before(const char *a, const char *b) {
    if (strcmp(b, DEFAULT_SCENE) == 0) return false;
    return strcmp(a, DEFAULT_SCENE) == 0 || strcmp(a, b) < 0;
}

bool built_in_scene(int index, BuiltInScene *scene) {
    for (const EmbeddedFile *file = BUILT_IN_SCENES; file->name; file++) {
        if (!as_scene(file, scene)) continue;
        int rank = 0;
        BuiltInScene rival;
        for (const EmbeddedFile *other = BUILT_IN_SCENES; other->name; other++)
            rank += as_scene(other, &rival) && comes_before(rival.name, scene->name);
        if (rank == index) return true;
    }
    return false;
}

bool built_in_find(const char *name, BuiltInScene *scene) {
    for (const EmbeddedFile *file = BUILT_IN_SCENES; file->name; file++)
        if ((as_scene(file, scene) || as_scene_in("bench/", "bench-", file, scene)) &&
            text_matches(scene->name, name))
            return true;
    return false;
}
