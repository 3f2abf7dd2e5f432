// The scenes compiled into the binary from assets/scenes.
#pragma once
#include "base/embedded.h"

#include <stdbool.h>

#define DEFAULT_SCENE "meadow"

typedef struct {
    char name[64];
    const EmbeddedFile *file;
} BuiltInScene;

// The default comes first, then the rest by name. Returns false past the last.
bool built_in_scene(int index, BuiltInScene *scene);
// Also finds the fields of assets/bench, as bench-NAME, which are not listed.
bool built_in_find(const char *name, BuiltInScene *scene);
