// An 8-bit picture hides a NaN, so this adds checks to the shaders themselves: on every vertex's
// position, every pixel's colour, and everything that a compute shader packs.
#pragma once

// Affects the shaders compiled from now on. Call once.
void nan_alarm_install(void);
// Where a NaN or an infinity has appeared since the last call, or NULL.
const char *nan_alarm_take(void);
