// What watch.c needs from the operating system.
#pragma once
#include <stdint.h>

// Differs after any save. All zero for a missing file.
typedef struct {
    uint64_t identity, size;
    uint64_t written, touched; // in the system's finest unit
} FileStamp;

FileStamp file_stamp(const char *path);
void watch_pause(int milliseconds);
