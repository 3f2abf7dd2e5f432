#include "demo/platform/process.h"

#include "demo/platform/interrupt.h"

#include <signal.h>
#include <unistd.h>

static void on_signal(int number) {
    (void)number;
    interrupt_raise();
}

void process_prepare(void) {
    const struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool stream_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

int processor_count(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}
