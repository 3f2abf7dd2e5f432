// A weathered boulder.
#pragma once
#include "scene/prop_site.h"

void build_rock(Site *site);
