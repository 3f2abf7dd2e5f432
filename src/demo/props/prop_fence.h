// A post-and-rail fence that follows the ground. Its depth is the thickness of a post.
#pragma once
#include "demo/props/prop_site.h"

void build_fence(Site *site);
