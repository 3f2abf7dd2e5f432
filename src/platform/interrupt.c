#include "platform/interrupt.h"

#include "base/error.h"

#include <stdatomic.h>
#include <unistd.h>

static atomic_bool deferred, pending; // a signal handler can reach nothing but globals

static void exit_if_due(void) {
    if (!pending || deferred) return;
    static const char message[] = "\nsward: interrupted\n";
    (void)!write(STDERR_FILENO, message, sizeof message - 1);
    _exit(ERROR_SYSTEM);
}

void interrupt_defer(bool defer) {
    deferred = defer;
    exit_if_due();
}

bool interrupt_pending(void) {
    return pending;
}

void interrupt_raise(void) {
    pending = true;
    exit_if_due();
}
