#include "platform/process.h"

#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

static atomic_bool interrupted; // a signal handler can reach nothing but a global

static void note_interrupt(int signal_number) {
    if (atomic_exchange(&interrupted, true) && signal_number == SIGINT) _exit(1);
}

void process_prepare(void) {
    // Without SA_RESTART, so that a write to a stalled pipe gives up too.
    struct sigaction action = {.sa_handler = note_interrupt};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool process_interrupted(void) {
    return atomic_load(&interrupted);
}

bool stream_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

int processor_count(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}
