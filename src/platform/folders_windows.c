#include "platform/folders.h"

#include <direct.h>
#include <io.h>
#include <windows.h>

enum { WRITE_PERMISSION = 2 };

typedef struct {
    wchar_t text[4096];
} WidePath;

static const wchar_t *widen(const char *path, WidePath *wide) {
    return MultiByteToWideChar(CP_UTF8, 0, path, -1, wide->text, ARRAYSIZE(wide->text)) ? wide->text
                                                                                        : L"";
}

bool system_create_folder(const char *path) {
    WidePath wide;
    return _wmkdir(widen(path, &wide)) == 0;
}

bool system_may_write(const char *path) {
    WidePath wide;
    return _waccess(widen(path, &wide), WRITE_PERMISSION) == 0;
}

bool system_remove_file(const char *path) {
    WidePath wide;
    return _wunlink(widen(path, &wide)) == 0;
}
