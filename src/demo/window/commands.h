// What the window's keys, close button and dropped files do.
#pragma once
#include "demo/window/viewer.h"

void commands_handle(Viewer *viewer, const Input *input);
// Returns whether it saved.
bool command_save(Viewer *viewer);
