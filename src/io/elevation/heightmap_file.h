// Heightmaps as terrain tools export them and as surveys publish them. docs/maps.md has the rules.
#pragma once
#include "io/files/file.h"
#include "io/pictures/raster.h"

// How a picture's values stand for heights.
typedef enum {
    ENCODING_AUTO,
    ENCODING_GREY,
    ENCODING_TERRARIUM,
    ENCODING_TERRAIN_RGB,
    ENCODING_RED_GREEN, // 16 bits: the high byte in red, and the low in green
    ENCODING_SIGNED     // 16 bits, with the upper half of the range below zero
} HeightEncoding;

typedef enum { ORDER_AUTO, ORDER_LITTLE, ORDER_BIG } ByteOrder;

// How to read a file. Zeros work everything out. The first four matter only for headerless files.
typedef struct {
    int width, height; // samples
    int bits;          // 8, 16, or 32 for float
    ByteOrder order;
    HeightEncoding encoding;
    bool flip_x, flip_z;
} HeightmapLayout;

typedef enum {
    HEIGHTS_RELATIVE,       // shares of a full scale that the file does not give
    HEIGHTS_PERHAPS_METRES, // either that, using an odd part of the scale, or metres
    HEIGHTS_IN_METRES
} HeightUnit;

// What a heightmap says of its own scale.
typedef struct {
    int width, height;     // samples, at least 2 each
    float lowest, highest; // of the samples
    HeightUnit unit;
    float true_height;    // what to multiply the samples by, if they are metres
    float cell_x, cell_z; // metres from one sample to the next; 0 if the file does not say
    SurveyUnits survey_units;
} HeightmapFacts;

typedef struct {
    HeightmapFacts facts;
    float *samples; // finite, 1 is full scale, top row first; release with free()
} Heightmap;

// Voids are filled, and the steps of 8-bit heights are smoothed away.
bool heightmap_load(const char *path, const HeightmapLayout *layout, Heightmap *map, Notes *notes,
                    Error *error);
// The same for a file in memory. The extension of `name` says whether it is headerless.
bool heightmap_decode(Bytes file, const char *name, const HeightmapLayout *layout, Heightmap *map,
                      Notes *notes, Error *error);
// Whether the name ends as a picture's or a headerless map's does.
bool heightmap_is_named(const char *path);
