// What the user should know of a world that was built without error.
#pragma once
#include "demo/world/world.h"

// What was assumed of its files, and whatever would otherwise look wrong with no reason given.
Notes world_notes(const World *world);
