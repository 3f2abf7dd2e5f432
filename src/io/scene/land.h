// The ground and the maps that a scene's settings name, read from their files.
#pragma once
#include "base/geometry/heightfield.h"
#include "base/jobs.h"
#include "io/files/memory.h"
#include "io/settings/settings.h"

// The maps that say where grass grows and what it is like. Each has its own resolution, and an
// image with no pixels stands for "the same everywhere".
typedef struct {
    vec2s size;    // metres that the maps span, centred on the origin; no grass grows outside
    Image density; // one channel
    Image height;  // one channel
    Image colour;  // sRGB, and how far it replaces the grass's own colour
    Image lean;    // X and Z of the way that the blades lie, with 128 for none
    int heightmap_columns, heightmap_rows; // see cover_span(); 0 if the ground is no heightmap
} Cover;

typedef struct {
    Heightfield ground;
    Cover cover;
} Land;

typedef struct {
    Image colour, alpha, normal;
} TuftImages;

// Each fills in zeroed results, which are to be destroyed even after a failure. The first also fits
// the terrain's scale in `settings` to its heightmap, or else generates hills.
bool ground_load(Settings *settings, Jobs jobs, Heightfield *ground, HeightmapFacts *facts,
                 Notes *notes, Error *error);
bool cover_load(const Settings *settings, const HeightmapFacts *facts, Cover *cover, Notes *notes,
                Error *error);
// No path gives no image. `channel_key` is the setting that picks the channel.
bool scene_mask_load(const Settings *settings, const char *path, const char *channel_key,
                     Image *mask, Notes *notes, Error *error);
// Nothing unless the grass is tufts.
bool tuft_images_load(const Settings *settings, TuftImages *images, Error *error);

void cover_destroy(Cover *cover);
void tuft_images_destroy(TuftImages *images);

// Makes the maps span the whole terrain.
void cover_lay_over(Cover *cover, const TerrainSettings *terrain, const HeightmapFacts *facts);
// The metres from one edge of a map's texels to the other. A map with as many samples as the
// heightmap lies on it sample for sample, so its outer texels hang half over the terrain's edge.
vec2s cover_span(const Cover *cover, const Image *map);
// Where a place lies in a map, from 0 to 1.
vec2s cover_uv(const Cover *cover, const Image *map, vec2s xz);

// Metres along X and Z over which grass may grow.
static inline vec2s land_extent(const Land *land) {
    return glms_vec2_minv(land->cover.size, land->ground.size);
}
