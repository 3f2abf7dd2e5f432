// Clocks, in seconds from an arbitrary start.
#pragma once

// Never goes back.
double clock_seconds(void);
// Processor time used by all of this program's threads.
double clock_cpu_seconds(void);
