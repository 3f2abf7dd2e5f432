#include "io/files/file.h"
#include "io/files/file_system.h"
#include "support/scratch.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void assert_unreadable(const char *path, const char *message) {
    Bytes bytes;
    Error error = {0};
    assert_false(file_read(path, 4, &bytes, &error));
    assert_int_equal(error.kind, ERROR_INPUT);
    assert_contains(error.text, message);
}

static void assert_unwritable(const char *path, const char *message) {
    Error error = {0};
    assert_false(file_write(path, "new text", 8, &error));
    assert_int_equal(error.kind, ERROR_SYSTEM);
    assert_contains(error.text, message);
}

static void refuses_what_it_cannot_read(void **state) {
    (void)state;
    write_text("large", "12345");
    assert_unreadable("large", "large: the file is over the limit");
    assert_unreadable("/dev/zero", "over the limit");
    assert_unreadable("absent", "absent: cannot read: No such file");
    assert_unreadable(".", "a folder");
}

static void refuses_where_it_cannot_write(void **state) {
    (void)state;
    assert_int_equal(symlink("loop", "loop"), 0);
    assert_unwritable("absent/file", "absent/file: cannot write: its folder does not exist");
    assert_unwritable(".", "directory");
    assert_unwritable("loop", "symbolic links");
    assert_int_equal(count_files(), 1);
}

static void follows_links_and_keeps_permissions(void **state) {
    (void)state;
    assert_int_equal(mkdir("links", 0700) || symlink("../real", "links/link"), 0);
    write_text("links/link", "through a dangling link");
    assert_int_equal(chmod("real", 0640), 0);
    write_text("links/link", "again");
    assert_file_holds("real", "again");
    struct stat status;
    assert_true(lstat("links/link", &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat("real", &status) == 0 && (status.st_mode & 0777) == 0640);
}

static void writes_into_a_pipe(void **state) {
    (void)state;
    assert_int_equal(mkfifo("pipe", 0600), 0);
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    write_text("pipe", "abc");
    char received[8] = "";
    assert_int_equal(read(reader, received, sizeof received), 3);
    assert_string_equal(received, "abc");
    close(reader);
}

// Runs `work` in a process of its own, and returns its status from wait().
static int in_child(bool (*work)(void)) {
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) _exit(work() ? 0 : 1);
    int status = -1;
    waitpid(child, &status, 0);
    return status;
}

static bool write_to_redirected_output(void) {
    return dup2(open("log", O_WRONLY | O_APPEND), STDOUT_FILENO) >= 0 &&
           file_write("/dev/stdout", "two", 3, &(Error){0});
}

static void appends_to_redirected_output(void **state) {
    (void)state;
    write_text("log", "one ");
    assert_int_equal(in_child(write_to_redirected_output), 0);
    assert_file_holds("log", "one two");
}

// The limit on file size stands in for a full disk, and its signal for Ctrl-C in mid-write.
static bool write_until_signalled(void) {
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, 4});
    return file_write("kept", "far too long", 12, &(Error){0});
}

static bool write_to_full_disk(void) {
    signal(SIGXFSZ, SIG_IGN);
    return write_until_signalled() || system_create_file("new", "far too long", 12);
}

static void a_failed_write_leaves_no_trace(void **state) {
    (void)state;
    write_text("kept", "old");
    int status = in_child(write_to_full_disk);
    assert_true(WIFEXITED(status) && WEXITSTATUS(status) == 1);
    assert_int_not_equal(in_child(write_until_signalled), 0);
    assert_false(system_create_file("kept", "new", 3));
    assert_file_holds("kept", "old");
    assert_int_equal(count_files(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(refuses_what_it_cannot_read),
        scratch_test(refuses_where_it_cannot_write),
        scratch_test(follows_links_and_keeps_permissions),
        scratch_test(writes_into_a_pipe),
        scratch_test(appends_to_redirected_output),
        scratch_test(a_failed_write_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
