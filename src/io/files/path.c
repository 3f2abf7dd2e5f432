#include "io/files/path.h"

#include "io/files/file_system.h"
#include "io/files/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_slash(char c) {
    return c == '/' || c == '\\';
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !is_slash(name[-1]))
        name--;
    return name;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot : path + strlen(path);
}

bool path_ends_in(const char *path, const char *extensions) {
    for (const char *at = extensions; *at; at += strspn(at, " ")) {
        char extension[16];
        const int length = (int)strcspn(at, " ");
        snprintf(extension, sizeof extension, "%.*s", length, at);
        if (text_matches(path_extension(path), extension)) return true;
        at += length;
    }
    return false;
}

bool path_is_absolute(const char *path) {
    return is_slash(path[0]) ||
           (isalpha((unsigned char)path[0]) && path[1] == ':' && is_slash(path[2]));
}

char *path_resolve(const char *named_by, const char *path) {
    Text result = {0};
    if (path_is_absolute(path)) {
        text_add(&result, "%s", path);
        return result.data;
    }
    while (path[0] == '.' && is_slash(path[1]) && !is_slash(path[2]))
        path += 2;
    text_add_bytes(&result, named_by, (size_t)(path_name(named_by) - named_by));
    for (; *path; path++)
        text_add_bytes(&result, is_slash(*path) ? "/" : path, 1);
    return result.data;
}

char *path_real_folder(const char *file) {
    char *target = file[0] ? system_real_path(file) : NULL;
    char *folder = path_resolve(target ? target : file, "."), *real = system_real_path(folder);
    Text result = {0};
    if (real) text_add(&result, "%s%s", real, *path_name(real) ? "/" : "");
    free(target);
    free(folder);
    free(real);
    return result.data;
}

bool path_is_same_file(const char *a, const char *b) {
    char *first = system_real_path(a), *second = system_real_path(b);
    const bool same = first && second && strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}
