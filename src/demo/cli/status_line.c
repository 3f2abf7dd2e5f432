#include "demo/cli/status_line.h"

#include "demo/platform/clock.h"
#include "demo/platform/process.h"

#include <math.h>
#include <string.h>

enum { MAX_LENGTH = 79 }; // a line that wraps cannot be rewritten
static const double REFRESH_SECONDS = 0.1;

StatusLine status_line_start(void) {
    return (StatusLine){.started = clock_seconds()};
}

void status_line_say(StatusLine *line, const char *text) {
    if (!stream_is_terminal(stderr)) return;
    line->length = fprintf(stderr, "\r%-*.*s", line->length, MAX_LENGTH, text) - 1;
    line->shown = clock_seconds();
}

void status_line_count(StatusLine *line, const char *what, int done, int total) {
    double now = clock_seconds();
    if (now - line->shown < REFRESH_SECONDS) return;

    char bar[] = "------------------------";
    memset(bar, '#', strlen(bar) * (size_t)done / (size_t)total);
    long left = lround((now - line->started) / done * (total - done));
    char text[2 * MAX_LENGTH];
    snprintf(text, sizeof text, "%s [%s] %d/%d, %ld:%02ld left", what, bar, done, total, left / 60,
             left % 60);
    status_line_say(line, text);
}

void status_line_clear(StatusLine *line) {
    if (line->length > 0) fprintf(stderr, "\r%*s\r", line->length, "");
    line->length = 0;
}

static void report_stage(void *line, const char *stage) {
    status_line_say(line, stage);
}

Progress status_line_progress(StatusLine *line) {
    return (Progress){report_stage, line};
}
