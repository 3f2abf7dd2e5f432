// The program's surroundings: signals, standard streams and processors.
#pragma once
#include <stdbool.h>
#include <stdio.h>

// From here on Ctrl-C and a request to terminate go to interrupt_raise(), a closed pipe or a limit
// on file size only fails the write, and standard output carries bytes unchanged.
void process_prepare(void);

bool stream_is_terminal(FILE *stream);
int processor_count(void);
