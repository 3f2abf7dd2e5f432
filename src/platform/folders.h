// Making folders and testing permissions. Paths are UTF-8, and a failure leaves its cause in errno.
#pragma once
#include <stdbool.h>

// The parent must exist.
bool system_create_folder(const char *path);
// Whether the user may write to an existing file.
bool system_may_write(const char *path);
bool system_remove_file(const char *path);
