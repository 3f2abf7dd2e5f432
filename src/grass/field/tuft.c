#include "grass/field/tuft.h"

#include "base/random.h"

#include <stdbool.h>
#include <stddef.h>

static const float GOLDEN_ANGLE = 2.3999632f;
static const float FAR_CARD_WIDTH = 0.45f;

// Cards stand on a spiral and arch outwards, so that the tuft shows leaves from above too. Those
// that the far mesh keeps are halfway out.
static void add_card(TuftVertex *vertices, int card) {
    uint32_t random = hash_grid(card, 0, 1);
    const bool is_far = card < TUFT_FAR_CARDS;
    const int place = (card + 3) % TUFT_CARDS;
    const float bearing = GOLDEN_ANGLE * (float)place;
    const float foot = 0.34f * sqrtf(((float)place + 0.2f) / TUFT_CARDS);
    const float splay = is_far ? 0.15f : random_between(&random, 0.06f, 0.15f);
    const float twist = random_between(&random, -0.8f, 0.8f);
    for (int corner = 0; corner < 8; corner++) {
        const int row = (corner + 2) / 4; // both quads have their own copy of the middle row
        const float weight = 0.5f * (float)row, edge = (float)(corner & 1) - 0.5f;
        const float out = foot + splay * weight * weight, straight = foot + splay * weight;
        vertices[corner] = (TuftVertex){.x = out * cosf(bearing),
                                        .z = out * sinf(bearing),
                                        .weight = weight,
                                        .edge = edge,
                                        .across_x = -sinf(bearing + twist),
                                        .across_z = cosf(bearing + twist),
                                        .foot_x = foot * cosf(bearing),
                                        .foot_z = foot * sinf(bearing),
                                        .far_width = is_far ? FAR_CARD_WIDTH : 0,
                                        .far_x = straight * cosf(bearing),
                                        .far_z = straight * sinf(bearing)};
    }
}

// `low` and `high` are the first vertices of two rows.
static void add_quad(uint16_t *indices, size_t low, size_t high) {
    const size_t corners[] = {low, low + 1, high, high, low + 1, high + 1};
    for (int i = 0; i < 6; i++)
        indices[i] = (uint16_t)corners[i];
}

TuftMesh tuft_mesh(void) {
    TuftMesh mesh;
    for (size_t card = 0; card < TUFT_CARDS; card++)
        add_card(mesh.vertices + 8 * card, (int)card);
    for (size_t quad = 0; quad < TUFT_VERTICES / 4; quad++)
        add_quad(mesh.indices + 6 * quad, 4 * quad, 4 * quad + 2);
    for (size_t card = 0; card < TUFT_FAR_CARDS; card++)
        add_quad(mesh.far_indices + 6 * card, 8 * card, 8 * card + 6);
    return mesh;
}
