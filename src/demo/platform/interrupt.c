#include "demo/platform/interrupt.h"

#include "base/error.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// A signal handler can reach nothing but globals.
static atomic_bool deferred, pending;
static char farewell[2048];
static atomic_size_t farewell_length;

static void exit_if_due(void) {
    if (!pending || deferred) return;
    static const char message[] = "\nsward: interrupted\n";
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    (void)!write(STDERR_FILENO, farewell, farewell_length);
    _exit(ERROR_SYSTEM);
}

void interrupt_defer(bool defer) {
    deferred = defer;
    exit_if_due();
}

bool interrupt_pending(void) {
    return pending;
}

void interrupt_set_farewell(const char *text) {
    farewell_length = 0;
    snprintf(farewell, sizeof farewell, "%s", text);
    farewell_length = strlen(farewell);
}

void interrupt_raise(void) {
    pending = true;
    exit_if_due();
}
