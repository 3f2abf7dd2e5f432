// Directions as the settings give them.
#pragma once
#include <cglm/struct.h>

// The unit vector at a compass bearing, where 0 is -Z and a quarter turn is +X, and at a height
// above the horizon. Both are in radians.
static inline vec3s direction_from_angles(float yaw, float pitch) {
    return (vec3s){{sinf(yaw) * cosf(pitch), sinf(pitch), -cosf(yaw) * cosf(pitch)}};
}
