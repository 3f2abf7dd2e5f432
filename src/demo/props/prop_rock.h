// A weathered boulder.
#pragma once
#include "demo/props/prop_site.h"

void build_rock(Site *site);
