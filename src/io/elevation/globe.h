// Grids that are laid out in degrees of latitude and longitude.
#pragma once
#include "io/pictures/raster.h"

#include <math.h>

static const double EARTH_RADIUS = 6378137; // metres, at the equator

// For heights in metres. Taking the globe for a sphere is wrong by under 0.7%.
static inline Survey survey_from_degrees(double across, double down, double latitude,
                                         double radius) {
    const double radians = acos(-1) / 180; // in a degree
    return (Survey){.cell_x = across * radians * radius * cos(latitude * radians),
                    .cell_z = down * radians * radius,
                    .scale = 1};
}
