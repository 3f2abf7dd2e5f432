// The ground textures of a football pitch. Its markings are in shaders/lib/pitch.glsl.
#pragma once
#include "scene/cover.h"
#include "settings/settings.h"

// Covers the turf alone: mowing stripes in the lean, and wear in the density and colour.
Cover pitch_cover(const Settings *settings);
