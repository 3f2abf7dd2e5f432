// The light that never changes, as one texture over the terrain: baked, or the user's own.
// R: the sun, past terrain and props. G: the sky. B: the sun, past the terrain alone.
#pragma once
#include "gpu/target.h"
#include "render/solids.h"

typedef struct {
    Program *overhead, *bake;
    Texture ready_made;
    Target baked;
    bool current; // `baked` matches the scene
} Lightmap;

// FEATURE_LIGHTMAP, unless nothing would be in it. `ready_made` has no pixels if there is none.
unsigned lightmap_features(const Settings *settings, const Heightfield *ground, const Mesh *props,
                           const Image *ready_made);

Lightmap lightmap_create(Gpu *gpu);
void lightmap_destroy(Gpu *gpu, Lightmap *lightmap);
void lightmap_update(Gpu *gpu, Lightmap *lightmap, const Image *ready_made, Rebuild rebuilt);
// Binds it for the rest of the frame, after baking it if it is out of date. The bake reads the
// frame's uniforms and maps, and what shadows_draw() has bound.
bool lightmap_bind(Gpu *gpu, Lightmap *lightmap, const Solids *solids, const Frame *frame,
                   unsigned features, Error *error);
