#include "demo/platform/clock.h"

#include <windows.h>

double clock_seconds(void) {
    LARGE_INTEGER ticks, ticks_per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_per_second);
    return (double)ticks.QuadPart / (double)ticks_per_second.QuadPart;
}

static double seconds_of(FILETIME time) {
    ULARGE_INTEGER ticks = {.u = {time.dwLowDateTime, time.dwHighDateTime}};
    return (double)ticks.QuadPart * 1e-7;
}

double clock_cpu_seconds(void) {
    FILETIME created, exited, kernel, user;
    GetProcessTimes(GetCurrentProcess(), &created, &exited, &kernel, &user);
    return seconds_of(kernel) + seconds_of(user);
}
