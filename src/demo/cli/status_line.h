// One line of progress on standard error, rewritten in place. It shows only on a terminal.
#pragma once
#include "demo/world/world.h"

typedef struct {
    double started, shown; // clock_seconds()
    int length;            // of what is on the screen
} StatusLine;

StatusLine status_line_start(void);
void status_line_say(StatusLine *line, const char *text);
// A bar, with the time left. `done` is at least 1.
void status_line_count(StatusLine *line, const char *what, int done, int total);
void status_line_clear(StatusLine *line);

// Shows the stages of world_create() or world_update() on the line.
Progress status_line_progress(StatusLine *line);
