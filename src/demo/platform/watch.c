#include "demo/platform/watch.h"

#include "demo/platform/watch_system.h"
#include "io/files/memory.h"
#include "io/files/text.h"

#include <string.h>

static const double POLL_INTERVAL = 0.08; // seconds
enum { SETTLE_MILLISECONDS = 25 };

typedef struct {
    char *path;
    FileStamp reported, latest;
    bool changed;
} WatchedFile;

struct Watch {
    WatchedFile *files;
    size_t count, capacity;
    double next_poll;
};

Watch *watch_create(void) {
    return allocate(1, sizeof(Watch));
}

void watch_destroy(Watch *watch) {
    if (!watch) return;
    for (size_t i = 0; i < watch->count; i++)
        free(watch->files[i].path);
    free(watch->files);
    free(watch);
}

static const WatchedFile *find_file(const Watch *watch, const char *path) {
    for (size_t i = 0; i < watch->count; i++)
        if (strcmp(watch->files[i].path, path) == 0) return &watch->files[i];
    return NULL;
}

void watch_add(Watch *watch, const char *path) {
    if (find_file(watch, path)) return;
    FileStamp stamp = file_stamp(path);
    watch->files = reserve(watch->files, &watch->capacity, watch->count + 1, sizeof(WatchedFile));
    watch->files[watch->count++] =
        (WatchedFile){.path = text_copy(path), .reported = stamp, .latest = stamp};
}

static bool differ(FileStamp a, FileStamp b) {
    return memcmp(&a, &b, sizeof a) != 0;
}

// Returns whether any file has moved on since the last look.
static bool look(Watch *watch) {
    bool moved = false;
    for (size_t i = 0; i < watch->count; i++) {
        FileStamp stamp = file_stamp(watch->files[i].path);
        moved |= differ(stamp, watch->files[i].latest);
        watch->files[i].latest = stamp;
    }
    return moved;
}

bool watch_poll(Watch *watch, double now) {
    if (now < watch->next_poll) return false;
    watch->next_poll = now + POLL_INTERVAL;
    if (look(watch)) {
        // An editor empties or moves a file before writing it, and that moment is not a save.
        watch_pause(SETTLE_MILLISECONDS);
        if (look(watch)) return false;
    }
    bool any = false;
    for (size_t i = 0; i < watch->count; i++) {
        WatchedFile *file = &watch->files[i];
        file->changed = differ(file->latest, file->reported);
        file->reported = file->latest;
        any |= file->changed;
    }
    return any;
}

bool watch_changed(const Watch *watch, const char *path) {
    const WatchedFile *file = find_file(watch, path);
    return file && file->changed;
}
