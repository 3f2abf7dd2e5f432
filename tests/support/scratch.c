#include "support/scratch.h"

#include "io/files/file.h"
#include "io/files/text.h"

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

int scratch_enter(void **state) {
    const char *parent = getenv("TMPDIR");
    Text folder = {0};
    text_add(&folder, "%s/sward-test-XXXXXX", parent ? parent : "/tmp");
    *state = folder.data;
    return mkdtemp(folder.data) ? chdir(folder.data) : -1;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    int result = chdir("/") || nftw(*state, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}

void write_bytes(const char *path, const void *data, size_t size) {
    Error error = {0};
    assert_succeeds(file_write(path, data, size, &error), error);
}

void write_text(const char *path, const char *text) {
    write_bytes(path, text, strlen(text));
}

void assert_file_holds(const char *path, const char *text) {
    Bytes bytes;
    Error error = {0};
    assert_succeeds(file_read(path, 1 << 20, &bytes, &error), error);
    assert_string_equal((const char *)bytes.data, text);
    free(bytes.data);
}

void assert_contains(const char *text, const char *part) {
    if (!strstr(text, part)) fail_msg("no \"%s\" in \"%s\"", part, text);
}

int count_files(void) {
    DIR *folder = opendir(".");
    int count = -2; // "." and ".."
    while (folder && readdir(folder))
        count++;
    if (folder) closedir(folder);
    return count;
}
