// What Ctrl-C does. It ends the program at once with a message and status 1, unless it is deferred.
#pragma once
#include <stdbool.h>

// Defer while writing files, so that none is left half done. An interrupt then only raises
// interrupt_pending(), and takes effect when deferring stops.
void interrupt_defer(bool defer);
bool interrupt_pending(void);
// What to print after saying that the program was interrupted.
void interrupt_set_farewell(const char *text);
// Safe to call from a signal handler.
void interrupt_raise(void);
