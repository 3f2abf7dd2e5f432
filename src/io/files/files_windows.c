#include "io/files/file_system.h"

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <windows.h>

enum { WIDE_PATH_LENGTH = 4096 };

typedef struct {
    wchar_t text[WIDE_PATH_LENGTH];
} WidePath;

// A path that does not fit comes out empty, and so names no file.
static WidePath widen(const char *path) {
    WidePath wide;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, wide.text, WIDE_PATH_LENGTH)) wide.text[0] = 0;
    return wide;
}

FileFacts system_file_facts(const char *path) {
    struct _stat64 status;
    if (_wstat64(widen(path).text, &status) != 0) return (FileFacts){0};
    return (FileFacts){
        .exists = true, .is_folder = S_ISDIR(status.st_mode), .size = (uint64_t)status.st_size};
}

FILE *system_open_to_read(const char *path) {
    return _wfopen(widen(path).text, L"rb");
}

char *system_real_path(const char *path) {
    WidePath full;
    if (!_wfullpath(full.text, widen(path).text, WIDE_PATH_LENGTH)) return NULL;
    if (_waccess(full.text, 0) != 0) return NULL;
    char narrow[3 * WIDE_PATH_LENGTH];
    WideCharToMultiByte(CP_UTF8, 0, full.text, -1, narrow, sizeof narrow, NULL, NULL);
    for (char *slash = narrow; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return _strdup(narrow);
}

const char *system_home_folder(void) {
    return getenv("USERPROFILE");
}

bool system_create_folder(const char *path) {
    return _wmkdir(widen(path).text) == 0;
}

void system_list_folder(const char *path, void (*visit)(void *context, const char *name),
                        void *context) {
    char text[3 * WIDE_PATH_LENGTH];
    snprintf(text, sizeof text, "%s/*", path);
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(widen(text).text, &entry);
    if (search == INVALID_HANDLE_VALUE) return;
    do {
        WideCharToMultiByte(CP_UTF8, 0, entry.cFileName, -1, text, sizeof text, NULL, NULL);
        visit(context, text);
    } while (FindNextFileW(search, &entry));
    FindClose(search);
}

bool system_may_write(const char *path) {
    return _waccess(widen(path).text, W_OK) == 0;
}

bool system_remove_file(const char *path) {
    return _wunlink(widen(path).text) == 0;
}

static bool discard(const char *path, int cause) {
    system_remove_file(path);
    errno = cause;
    return false;
}

bool system_create_file(const char *path, const void *data, size_t size) {
    int file =
        _wopen(widen(path).text, _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    if (file < 0) return false;
    bool written = _write(file, data, (unsigned)size) == (int)size;
    return (_close(file) == 0 && written) || discard(path, ENOSPC);
}

bool system_replace_file(const char *path, const void *data, size_t size) {
    char part[3 * WIDE_PATH_LENGTH];
    snprintf(part, sizeof part, "%s.%lu.part", path, GetCurrentThreadId());
    if (!system_create_file(part, data, size)) return false;
    return MoveFileExW(widen(part).text, widen(path).text,
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
           discard(part, EACCES);
}
