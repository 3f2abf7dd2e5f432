// The ground textures of a football pitch. Its markings are in shaders/demo/lib/pitch.glsl.
#pragma once
#include "io/scene/land.h"
#include "io/settings/settings.h"

// Cuts a terrain's cover down to the turf, and adds mowing stripes to the lean. Wear becomes the
// density and colour maps, where there are none already.
void pitch_lay(Cover *cover, const Settings *settings);
