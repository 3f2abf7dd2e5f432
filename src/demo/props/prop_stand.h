// A roofed grandstand and its crowd. Its position is the middle of its front wall.
#pragma once
#include "demo/props/prop_site.h"

void build_stand(Site *site);
