// The program's surroundings: signals, standard streams and processors.
#pragma once
#include <stdbool.h>
#include <stdio.h>

// From here on Ctrl-C and a request to terminate only raise process_interrupted(), so that files
// are left whole, and a closed pipe or a file size limit only fails the write. A second Ctrl-C ends
// the program at once. Standard output carries bytes unchanged.
void process_prepare(void);
bool process_interrupted(void);

bool stream_is_terminal(FILE *stream);
int processor_count(void);
