// Paths as UTF-8 text. Either kind of slash separates folders.
#pragma once
#include <stdbool.h>
#include <stddef.h>

// What follows the last slash.
const char *path_name(const char *path);
// From the name's last dot on, or the empty end of the path.
const char *path_extension(const char *path);
// Whether the extension, in any letter case, is one of a list such as ".png .jpg".
bool path_ends_in(const char *path, const char *extensions);
bool path_is_absolute(const char *path);
// What `path` means when the file `named_by` holds it; "" stands for the working folder.
// Release with free().
char *path_resolve(const char *named_by, const char *path);
// The absolute path of the folder that holds `file`, or what it is a link to, ending in a slash;
// "" gives the working folder. NULL if there is no such folder. Release with free().
char *path_real_folder(const char *file);
// Whether both exist and are one file, by whatever links.
bool path_is_same_file(const char *a, const char *b);
