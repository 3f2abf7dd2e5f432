// A scene's settings and maps, in the library's terms.
#pragma once
#include "io/scene/land.h"

#include <sward/sward.h>

// Every setting that the library has. On failure the Sward has the error.
bool give_settings(Sward *sward, const Settings *settings);
bool give_tuft(Sward *sward, const TuftImages *images);
// The haze is that at ground level.
SwardLight light_of(const Settings *settings);
// It points into the land.
SwardGroundDesc ground_desc_of(const Land *land);
// Adds the Sward's last error. Returns false.
bool fail_with(const Sward *sward, Error *error);
