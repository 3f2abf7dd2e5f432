// Where the scene file puts the camera.
#pragma once
#include "demo/world/camera.h"
#include "io/scene/land.h"
#include "io/settings/settings.h"

// camera.position if it is given; otherwise the keyframes' path; otherwise a view from where
// there is grass.
Camera scene_camera(const Settings *settings, const Land *land, double time);
// The camera of a frozen cull: debug.cull_position and debug.cull_target, or else `frozen_at`.
Camera frozen_cull_camera(const Settings *settings, Camera frozen_at);

bool camera_has_path(const Settings *settings);
// Fails if two keyframes have the same time, which makes the camera jump.
bool camera_check_keys(const Settings *settings, Error *error);
// Notes the first place at which the scene puts the camera under the ground, if there is one.
void camera_note_burial(const Settings *settings, const Land *land, Notes *notes);
// A keyframe that carries on from the last one to this view.
KeySettings camera_next_key(const Settings *settings, const Land *land, const Camera *view);
