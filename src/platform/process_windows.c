#include "platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <windows.h>

static atomic_bool interrupted; // a console handler can reach nothing but a global

// Leaving the second one unhandled ends the program.
static BOOL WINAPI note_interrupt(DWORD event) {
    (void)event;
    return !atomic_exchange(&interrupted, true);
}

void process_prepare(void) {
    SetConsoleCtrlHandler(note_interrupt, TRUE);
    _setmode(_fileno(stdout), _O_BINARY);
}

bool process_interrupted(void) {
    return atomic_load(&interrupted);
}

bool stream_is_terminal(FILE *stream) {
    return _isatty(_fileno(stream));
}

int processor_count(void) {
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
}
