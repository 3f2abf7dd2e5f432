#include "demo/platform/watch_system.h"

#include <windows.h>

static uint64_t join(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

FileStamp file_stamp(const char *path) {
    WIN32_FILE_ATTRIBUTE_DATA data;
    wchar_t wide[4096];
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide, ARRAYSIZE(wide)) ||
        !GetFileAttributesExW(wide, GetFileExInfoStandard, &data))
        return (FileStamp){0};
    return (FileStamp){
        .identity = join(data.ftCreationTime.dwHighDateTime, data.ftCreationTime.dwLowDateTime),
        .size = join(data.nFileSizeHigh, data.nFileSizeLow),
        .written = join(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime)};
}

void watch_pause(int milliseconds) {
    Sleep((DWORD)milliseconds);
}
