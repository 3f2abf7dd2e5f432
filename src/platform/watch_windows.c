#include "platform/watch_system.h"

#include <windows.h>

static uint64_t join(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

FileStamp file_stamp(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA data;
    if (!GetFileAttributesExA(path, GetFileExInfoStandard, &data)) return (FileStamp){0};
    return (FileStamp){
        .identity = join(data.ftCreationTime.dwHighDateTime, data.ftCreationTime.dwLowDateTime),
        .size = join(data.nFileSizeHigh, data.nFileSizeLow),
        .written = join(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime)};
}

void watch_pause(int milliseconds) {
    Sleep((DWORD)milliseconds);
}
