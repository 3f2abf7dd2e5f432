// A Field's images on the GPU, which the grass, terrain and sky shaders all read.
#pragma once
#include "gpu/texture.h"
#include "grass/field/field.h"

// Start from zeros.
typedef struct {
    Texture heights, levels, slopes;
    Texture density, height, colour, lean;
    Texture clumps, noise, gusts;
} FieldMaps;

void field_maps_update(Gpu *gpu, FieldMaps *maps, const Field *field, Rebuild rebuilt);
// Tells the blades which level of the terrain is drawn under them. Until then it is the finest.
void field_maps_set_levels(const FieldMaps *maps, const ChunkSelection *selection);
void field_maps_bind(const FieldMaps *maps);
// Of the maps that are there for the grass alone.
size_t field_maps_grass_bytes(const FieldMaps *maps);
void field_maps_destroy(Gpu *gpu, FieldMaps *maps);
