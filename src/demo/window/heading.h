// The line that names the scene and the modes in force, for the title bar and the overlay.
#pragma once
#include "demo/window/viewer.h"

typedef struct {
    char text[256];
} Heading;

// Such as "hills.ini (unsaved), flying at 6 m/s, paused".
Heading viewer_heading(const Viewer *viewer);
