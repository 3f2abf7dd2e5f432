// Turns what the user does in the window into edits of the scene.
#pragma once
#include "demo/window/keys.h"
#include "demo/window/viewer.h"

// The panel has changed `setting` in `values`. A place that it has just switched from auto starts
// from the present view, and not at the origin, which is often underground.
void act_on_panel_edit(Viewer *viewer, Setting setting, Settings *values, bool continuing);
void act_on_panel_reset(Viewer *viewer, Setting setting);
// Makes the present view the scene's own camera.
void act_on_keeping_view(Viewer *viewer);
// For the commands that are ways of looking at the scene, and not edits to it.
void act_on_look(Viewer *viewer, Command command);
