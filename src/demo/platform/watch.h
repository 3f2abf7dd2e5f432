// Notices when files are saved. It looks at paths, not at open files, so it follows editors that
// save by rename, and sees a file that appears later.
#pragma once
#include <stdbool.h>

typedef struct Watch Watch;

Watch *watch_create(void);
void watch_destroy(Watch *watch);

// Add a file before reading it, so that no save goes unseen. Adding it again changes nothing.
void watch_add(Watch *watch, const char *path);
// Whether any file has changed and is no longer being written. `now` is in seconds: the files are
// looked at a few times a second, however often this is called.
bool watch_poll(Watch *watch, double now);
// Whether `path` was among the files that the last successful poll found.
bool watch_changed(const Watch *watch, const char *path);
