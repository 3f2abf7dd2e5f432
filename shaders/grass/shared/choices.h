// The enums that shaders read.
#ifndef GRASS_SHARED_CHOICES_H
#define GRASS_SHARED_CHOICES_H
#include "common/types.h"

#define MAX_PLANTS 3 // besides the grass. Their chances at a place are held in a vec3

// clang-format off
SHARED_ENUM HEAD_NONE = 0, HEAD_SEED = 1, HEAD_FLOWER = 2 SHARED_ENUM_END(PlantHead)

SHARED_ENUM
    VIEW_NONE = 0, VIEW_CLUMP = 1, VIEW_WIND = 2, VIEW_HEIGHT = 3, VIEW_LIGHTMAP = 4,
    VIEW_NORMALS = 5, VIEW_TRAMPLE = 6, VIEW_DETAIL = 7, VIEW_TILES = 8, VIEW_COUNT = 9
SHARED_ENUM_END(DebugView)
// clang-format on
#endif
