// The layers of the texture array that soil and rock are drawn from.
#ifndef DEMO_SHARED_BARE_GROUND_H
#define DEMO_SHARED_BARE_GROUND_H

// The built-in reliefs. R: brightness, with 0.5 as the mean. G: how stony it is. BA: the slope
// along each axis of the texture, with 0.5 as level.
#define LAYER_GRIT 0  // crumbs, pebbles and the cracks of dry soil
#define LAYER_CLODS 1 // lumps and stones
#define LAYER_CRAGS 2 // beds of rock, broken into facets; G is their stain
#define RELIEF_LAYERS 3
#define RELIEF_TEXELS 512    // along a side; a larger layer holds it several times over
#define STEEPEST_RELIEF 2.0f // the slope that BA can hold
// After them come terrain.soil_texture and terrain.rock_texture, or those of them that there are.
#define MOST_BARE_LAYERS (RELIEF_LAYERS + 2)

#endif
