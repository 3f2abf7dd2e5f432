// The tuft: a mesh of intersecting cards.
#pragma once
#include <stdint.h>

// A card is two quads, one above the other, so that it can bend. The far mesh keeps the first few
// cards, as one quad each.
enum {
    TUFT_CARDS = 8,
    TUFT_FAR_CARDS = 3,
    TUFT_VERTICES = TUFT_CARDS * 8,
    TUFT_INDICES = TUFT_CARDS * 12,
    TUFT_FAR_INDICES = TUFT_FAR_CARDS * 6
};

// X and Z are from the tuft's spine, in tuft widths.
typedef struct {
    float x, z;   // of the card's centre line
    float weight; // 0 at the root, 1 at the tip
    float edge;   // -0.5 or 0.5

    float across_x, across_z; // unit
    float foot_x, foot_z;     // where the centre line meets the ground

    float far_x, far_z; // of the centre line in the far mesh, where it is straight

    float far_width; // 0 for a card that the far mesh leaves out
} TuftVertex;

typedef struct {
    TuftVertex vertices[TUFT_VERTICES];
    uint16_t indices[TUFT_INDICES], far_indices[TUFT_FAR_INDICES];
} TuftMesh;

TuftMesh tuft_mesh(void);
