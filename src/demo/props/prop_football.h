// What stands around a football pitch.
#pragma once
#include "demo/props/prop_site.h"

// The size is that of the mouth, whose middle is the position.
void build_goal(Site *site);
void build_boards(Site *site);
void build_flag(Site *site);
void build_floodlight(Site *site);
