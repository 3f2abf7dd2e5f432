#include "demo/platform/watch_system.h"

#include <sys/stat.h>
#include <time.h>

static uint64_t nanoseconds(struct timespec time) {
    return (uint64_t)time.tv_sec * 1000000000U + (uint64_t)time.tv_nsec;
}

FileStamp file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (FileStamp){0};
    return (FileStamp){.identity = status.st_ino,
                       .size = (uint64_t)status.st_size,
                       .written = nanoseconds(status.st_mtim),
                       .touched = nanoseconds(status.st_ctim)};
}

void watch_pause(int milliseconds) {
    nanosleep(&(struct timespec){.tv_nsec = milliseconds * 1000000L}, NULL);
}
