#define _XOPEN_SOURCE 700
#include "io/files/file_system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_open_as(int file, const struct stat *status) {
    struct stat opened;
    return fstat(file, &opened) == 0 && opened.st_dev == status->st_dev &&
           opened.st_ino == status->st_ino;
}

FileFacts system_file_facts(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return (FileFacts){0};
    return (FileFacts){.exists = true,
                       .is_folder = S_ISDIR(status.st_mode),
                       .is_own_stream =
                           is_open_as(STDOUT_FILENO, &status) || is_open_as(STDERR_FILENO, &status),
                       .size = S_ISREG(status.st_mode) ? (uint64_t)status.st_size : 0};
}

FILE *system_open_to_read(const char *path) {
    return fopen(path, "rb");
}

char *system_real_path(const char *path) {
    return realpath(path, NULL);
}

const char *system_home_folder(void) {
    return getenv("HOME");
}

bool system_create_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

void system_list_folder(const char *path, void (*visit)(void *context, const char *name),
                        void *context) {
    DIR *folder = opendir(path);
    if (!folder) return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        visit(context, entry->d_name);
    closedir(folder);
}

bool system_may_write(const char *path) {
    struct stat status;
    if (access(path, W_OK) != 0 || stat(path, &status) != 0) return false;
    errno = EACCES;
    return (status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) != 0;
}

bool system_remove_file(const char *path) {
    return unlink(path) == 0;
}

static bool write_all(int file, const char *data, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, data, size);
        if (written < 0) return false;
        data += written;
        size -= (size_t)written;
    }
    return true;
}

static bool write_directly(int file, const void *data, size_t size) {
    if (file < 0) return false;
    bool written = write_all(file, data, size);
    return close(file) == 0 && written;
}

static bool discard(const char *path) {
    int cause = errno;
    unlink(path);
    errno = cause;
    return false;
}

// `old` is the file that this one will replace, if any.
static bool write_new(const char *path, const void *data, size_t size, const struct stat *old) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, old ? 0600 : 0666);
    if (file < 0) return false;
    // Some file systems keep no owner or mode, and only root may give a file away.
    if (old && fchown(file, old->st_uid, old->st_gid) != 0) errno = 0;
    if (old) fchmod(file, old->st_mode & 0777);
    // Waiting for the disk is worth it only when there is an old file to lose.
    bool written = write_all(file, data, size) && (!old || fsync(file) == 0);
    return (close(file) == 0 && written) || discard(path);
}

// Ctrl-C waits until no part file is on disk. Returns the mask to put back.
static sigset_t hold_signals(void) {
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    return before;
}

bool system_create_file(const char *path, const void *data, size_t size) {
    sigset_t before = hold_signals();
    bool written = write_new(path, data, size, NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return written;
}

// Puts `name` in place of the last part of `path`, which holds PATH_MAX bytes.
static bool replace_name(char *path, const char *name) {
    const char *slash = strrchr(path, '/');
    size_t kept = slash && name[0] != '/' ? (size_t)(slash - path) + 1 : 0;
    if (snprintf(path + kept, PATH_MAX - kept, "%s", name) < (int)(PATH_MAX - kept)) return true;
    errno = ENAMETOOLONG;
    return false;
}

// Unlike realpath(), this follows a link to a file that does not exist yet.
static bool follow_links(char *path) {
    for (;;) {
        char link[PATH_MAX] = {0};
        if (readlink(path, link, sizeof link - 1) < 0) return true;
        if (!replace_name(path, link)) return false;
    }
}

static bool write_and_rename(const char *target, const void *data, size_t size,
                             const struct stat *old) {
    char part[PATH_MAX], name[64];
    snprintf(part, sizeof part, "%s", target);
    for (int attempt = 0;; attempt++) {
        snprintf(name, sizeof name, ".sward-%ld-%d.part", (long)getpid(), attempt);
        if (!replace_name(part, name)) return false;
        if (write_new(part, data, size, old)) return rename(part, target) == 0 || discard(part);
        if (errno != EEXIST) return false;
    }
}

bool system_replace_file(const char *path, const void *data, size_t size) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (!exists && errno != ENOENT) return false; // which rules out a loop of links
    if (exists) {
        // /dev/stdout may lead to a regular file, which must stay the one that the shell opened.
        for (int stream = STDOUT_FILENO; stream <= STDERR_FILENO; stream++)
            if (is_open_as(stream, &old)) return fflush(NULL) == 0 && write_all(stream, data, size);
        if (!S_ISREG(old.st_mode)) return write_directly(open(path, O_WRONLY), data, size);
        if (!system_may_write(path)) return false;
    }

    char target[PATH_MAX] = "";
    if (!replace_name(target, path) || !follow_links(target)) return false;
    sigset_t before = hold_signals();
    bool written = write_and_rename(target, data, size, exists ? &old : NULL);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return written;
}
