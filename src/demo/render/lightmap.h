// The light that never changes, as one texture over the terrain: baked, or the user's own.
// R: the sun, past terrain and props. G: the sky. B and A: the same, past the terrain alone.
//
// On a large terrain a prop's shadow is smaller than a texel. So beside the whole map the texture
// holds a clipmap: windows of ground round the camera, each four times as wide as the last, and
// baked again when the camera has gone an eighth of the way across one.
#pragma once
#include "demo/render/shadow.h"

typedef struct {
    Program *overhead, *bakes[2]; // by variant
    Texture ready_made;
    Target baked;
    Target from_above, window;    // scratch
    bool current;                 // the whole map in `baked` matches the scene
    vec2s centres[LIGHT_WINDOWS]; // of the windows in it
} Lightmap;

// `ready_made` has no pixels if there is none.
int lightmap_windows(const LightmapSettings *settings, const Heightfield *ground, const Mesh *props,
                     const Image *ready_made);
// WITH_LIGHTMAP unless nothing would be in it, and WITH_LIGHT_WINDOWS.
unsigned lightmap_features(const LightmapSettings *settings, const Heightfield *ground,
                           const Mesh *props, const Image *ready_made);

Lightmap lightmap_create(Gpu *gpu);
void lightmap_destroy(Gpu *gpu, Lightmap *lightmap);
void lightmap_update(Gpu *gpu, Lightmap *lightmap, const Image *ready_made, Rebuild rebuilt);
// Binds it for the rest of the frame, after baking what is out of date. The bake reads the frame's
// uniforms and maps, and comes after shadows_draw().
bool lightmap_bind(Gpu *gpu, Lightmap *lightmap, Shadows *shadows, const Solids *solids,
                   const Frame *frame, unsigned features, Error *error);
