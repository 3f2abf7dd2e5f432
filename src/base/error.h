// Bad input and failures of the system come back as messages. Bugs assert.
#pragma once
#include <stdbool.h>

#ifdef __GNUC__
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

// The values are the program's exit statuses.
typedef enum { ERROR_NONE = 0, ERROR_SYSTEM = 1, ERROR_INPUT = 2 } ErrorKind;

typedef struct {
    ErrorKind kind;  // of the first message
    char text[8192]; // one line a message, with no final newline
} Error;

// Adds a line to a zero-initialised error. Returns false, so that callers can `return fail(...)`.
bool fail(Error *error, ErrorKind kind, const char *format, ...) PRINTF_LIKE(3, 4);

// What the user should know of input that was accepted: what was assumed, mended or looks wrong.
typedef struct {
    char text[4096]; // as in Error
} Notes;

// Adds a line to zero-initialised notes.
void note(Notes *notes, const char *format, ...) PRINTF_LIKE(2, 3);
// Adds all the lines of `more`.
void notes_add(Notes *notes, const Notes *more);
