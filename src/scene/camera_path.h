// Where the scene file puts the camera.
#pragma once
#include "scene/camera.h"
#include "scene/field.h"
#include "settings/settings.h"

// camera.position if it is given; otherwise the keyframes' path; otherwise a view from where
// there is grass.
Camera scene_camera(const Settings *settings, const Field *field, double time);
// The camera of a frozen cull: debug.cull_position and debug.cull_target, or else `frozen_at`.
Camera frozen_cull_camera(const Settings *settings, Camera frozen_at);
