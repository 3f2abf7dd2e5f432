#include "demo/platform/process.h"

#include "demo/platform/interrupt.h"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

static BOOL WINAPI on_console_event(DWORD event) {
    (void)event;
    interrupt_raise();
    return TRUE;
}

void process_prepare(void) {
    SetConsoleCtrlHandler(on_console_event, TRUE);
    _setmode(_fileno(stdout), _O_BINARY);
}

bool stream_is_terminal(FILE *stream) {
    return _isatty(_fileno(stream));
}

int processor_count(void) {
    SYSTEM_INFO info;
    GetSystemInfo(&info);
    return (int)info.dwNumberOfProcessors;
}
