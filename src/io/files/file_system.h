// What files need from the operating system. platform/files_*.c implement it.
// Paths are UTF-8, and a failure leaves its cause in errno.
#pragma once
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    bool exists, is_folder;
    bool is_own_stream; // standard output or error goes to it
    uint64_t size;      // 0 for a pipe or a device
} FileFacts;

FileFacts system_file_facts(const char *path);
FILE *system_open_to_read(const char *path);
// Absolute, with forward slashes and no links; NULL if it does not exist. Release with free().
char *system_real_path(const char *path);
// NULL if the user has none.
const char *system_home_folder(void);
// The parent must exist.
bool system_create_folder(const char *path);
// Calls `visit` with the name of each thing in the folder, in any order.
void system_list_folder(const char *path, void (*visit)(void *context, const char *name),
                        void *context);
// Whether the user may write to an existing file or folder. One that is marked read-only is
// respected even by a user who could ignore that.
bool system_may_write(const char *path);
bool system_remove_file(const char *path);
// These two write all or nothing. The first fails with EEXIST if the name is taken.
bool system_create_file(const char *path, const void *data, size_t size);
bool system_replace_file(const char *path, const void *data, size_t size);
