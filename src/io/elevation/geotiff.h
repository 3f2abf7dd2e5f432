// The tags in which GeoTIFF and GDAL say how large a cell is and what a sample means.
#pragma once
#include "io/pictures/raster.h"

#include <tiffio.h>

// The cell size is 0 for a plain TIFF. Angles become metres at the latitude of the middle row.
Survey geotiff_survey(TIFF *tiff, int rows);
// What puts north at the top and west at the left.
int geotiff_orientation(TIFF *tiff);
// The value that marks a missing sample, or NaN.
float geotiff_no_data(TIFF *tiff);
