// The tuft's textures, built in or the user's: brought to one size, packed, and mipmapped.
#pragma once
#include "base/error.h"
#include "base/image.h"
#include "io/settings/settings.h"

// The last level is 8 by 8: fewer texels than that cannot keep an outline's coverage.
enum { TUFT_MAX_LEVELS = 8, TUFT_SMALLEST_SIDE = 8, TUFT_ALPHA_CUT = 128 };

typedef struct {
    int level_count; // 0 unless the grass is tufts
    // Base colour and alpha. Every level has the same share of texels at or over TUFT_ALPHA_CUT, so
    // tufts don't waste away in the distance.
    Image levels[TUFT_MAX_LEVELS];
    Image normals;
    Colour mean; // of the base colour, where there is grass
} TuftMaps;

bool tuft_maps_load(const Settings *settings, TuftMaps *maps, Error *error);
void tuft_maps_destroy(TuftMaps *maps);
