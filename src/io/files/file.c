#include "io/files/file.h"

#include "io/files/file_system.h"
#include "io/files/memory.h"

#include <errno.h>
#include <string.h>

bool bytes_equal(Bytes a, Bytes b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

size_t bytes_read(Bytes bytes, uint64_t at, void *into, uint64_t wanted) {
    if (at >= bytes.size) return 0;
    const size_t count = (size_t)(wanted < bytes.size - at ? wanted : bytes.size - at);
    memcpy(into, bytes.data + at, count);
    return count;
}

static bool too_large(const char *path, size_t limit, Error *error) {
    return fail(error, ERROR_INPUT, "%s: the file is over the limit of %g MiB", path,
                (double)limit / (1 << 20));
}

// Stops one byte past `limit`. A pipe has no size to expect.
static Bytes read_stream(FILE *file, size_t expected, size_t limit) {
    Bytes bytes = {0};
    for (size_t capacity = expected + 1;; capacity *= 2) {
        if (capacity > limit) capacity = limit + 1;
        bytes.data = reallocate(bytes.data, capacity + 1, 1);
        bytes.size += fread(bytes.data + bytes.size, 1, capacity - bytes.size, file);
        bytes.data[bytes.size] = 0;
        if (bytes.size < capacity || bytes.size > limit) return bytes;
    }
}

bool file_read(const char *path, size_t limit, Bytes *bytes, Error *error) {
    *bytes = (Bytes){0};
    FileFacts facts = system_file_facts(path);
    if (facts.is_folder) return fail(error, ERROR_INPUT, "%s: this is a folder, not a file", path);
    if (facts.size > limit) return too_large(path, limit, error);
    FILE *file = system_open_to_read(path);
    if (!file) return fail(error, ERROR_INPUT, "%s: cannot read: %s", path, strerror(errno));

    Bytes read = read_stream(file, (size_t)facts.size, limit);
    if (ferror(file))
        fail(error, ERROR_SYSTEM, "%s: cannot read: %s", path, strerror(errno));
    else if (read.size > limit)
        too_large(path, limit, error);
    else
        *bytes = read;
    if (!bytes->data) free(read.data);
    fclose(file);
    return bytes->data != NULL;
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    return system_replace_file(path, data, size) || file_write_failed(path, error);
}

bool file_write_failed(const char *path, Error *error) {
    return fail(error, ERROR_SYSTEM, "%s: cannot write: %s", path,
                errno == ENOENT ? "its folder does not exist" : strerror(errno));
}
