#include "platform/folders.h"

#include <sys/stat.h>
#include <unistd.h>

bool system_create_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool system_may_write(const char *path) {
    return access(path, W_OK) == 0;
}

bool system_remove_file(const char *path) {
    return unlink(path) == 0;
}
