// Paints the built-in tuft: a fan of brush-stroke blades.
#pragma once
#include "base/image.h"

typedef enum { TUFT_COLOUR, TUFT_ALPHA, TUFT_NORMAL } TuftLayer;

// Four channels, all opaque. The outline is in the red of TUFT_ALPHA.
Image tuft_paint(Heap *heap, TuftLayer layer);
