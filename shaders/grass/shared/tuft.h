// What the CPU and the tuft shaders must agree on.
#ifndef GRASS_SHARED_TUFT_H
#define GRASS_SHARED_TUFT_H

#define TUFT_CARD_WIDTH 0.3f // as a share of the tuft's

// Attribute locations, after those of the record
#define TUFT_CARD 4
#define TUFT_STANCE 5
#define TUFT_FAR_CARD 6
#endif
