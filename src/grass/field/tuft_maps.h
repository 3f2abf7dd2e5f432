// The tuft's textures, built in or the user's: brought to one size, packed, and mipmapped.
#pragma once
#include "base/image.h"

// The last level is 8 by 8: fewer texels than that cannot keep an outline's coverage.
enum { TUFT_MAX_LEVELS = 8, TUFT_SMALLEST_SIDE = 8, TUFT_ALPHA_CUT = 128 };

typedef struct {
    int level_count; // 0 for none
    // Base colour and alpha. Every level has the same share of texels at or over TUFT_ALPHA_CUT, so
    // tufts don't waste away in the distance.
    Image levels[TUFT_MAX_LEVELS];
    Image normals;
    vec3s mean; // of the base colour, where there is grass
} TuftMaps;

// Four channels each, or no pixels. <sward/sward.h> has the rules.
typedef struct {
    Image colour, alpha, normal;
} TuftPictures;

// With no memory there are no levels.
TuftMaps tuft_maps_create(Heap *heap, TuftPictures pictures);
void tuft_maps_destroy(Heap *heap, TuftMaps *maps);
