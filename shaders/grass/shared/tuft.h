// What the CPU and the tuft shaders must agree on.
#ifndef SHARED_TUFT_H
#define SHARED_TUFT_H

#define TUFT_CARD_WIDTH 0.3f // as a share of the tuft's
// The share of the field's leaves that each mesh stands for. The ground paints the rest, which
// keeps the gaps between tufts from being black holes.
#define TUFT_NEAR_SHARE 0.7f
#define TUFT_FAR_SHARE 0.4f

#define TUFT_NORMALS_UNIT 1 // the one after UNIT_PASS

// Uniform locations in tuft.frag
#define TUFT_COLOUR_SCALE 0

#endif
