// The land past the terrain's edge, as strips that fan out from it.
#ifndef DEMO_SHARED_COUNTRY_H
#define DEMO_SHARED_COUNTRY_H
#include "common/types.h"

#define STRIP_CELLS 16          // across a strip
#define STRIP_ROWS 32           // of vertices. Row 0 lies under the terrain, and row 1 on its edge.
#define COUNTRY_METRES 40000.0f // from the edge to the last row
#define STEEPEST_COUNTRY 0.3f   // its far hills rise less than this for each metre from the edge
#define MAPS_REACH 0.04f // how far the terrain's maps carry on, as a share of its shorter side

// Variants of country.vert and country.frag
#define COUNTRY_BY_PIXEL 0
#define COUNTRY_BY_VERTEX 1 // for rows that are seen so flat that they are slivers
#define COUNTRY_VARIANTS 2

// Its foot, in samples of the heightfield.
SHARED_STRUCT(Strip) {
    Float2 from, to;
};

// Metres past the edge of a terrain whose shorter side is `side`. Each gap is wider than the last.
SHARED_FUNCTION float row_distance(float row, float side) {
    float scale = side / 50.0f;
    return scale *
           (SHARED_POW(COUNTRY_METRES / scale + 1.0f, (row - 1.0f) / (STRIP_ROWS - 2.0f)) - 1.0f);
}
#endif
