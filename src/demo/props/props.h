// Builds the scene file's [propN] sections into one mesh.
#pragma once
#include "base/error.h"
#include "base/geometry/heightfield.h"
#include "demo/props/mesh.h"
#include "io/settings/settings.h"

enum { PROPS_MAX_TRIANGLES = 2000000 };

// Adds to `mesh`. Fails if the props come to too many triangles.
bool props_build(const Settings *settings, const Heightfield *ground, Mesh *mesh, Error *error);
