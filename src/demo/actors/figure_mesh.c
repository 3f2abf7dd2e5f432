#include "demo/actors/figure_mesh.h"

#include "base/random.h"
#include "io/files/memory.h"

// Pixels a metre, from which each is drawn.
static const float NUMBER_PIXELS = 18, FINE_PIXELS = 45, FACE_PIXELS = 80;
static const float FADE_GROWTH = 1.5f; // a marking has its full colour at this many times as many

typedef enum {
    SKIN,
    HAIR,
    SHIRT,
    NUMBER,
    TRIM,
    SHORTS,
    BAND, // at the top of a sock
    SOCKS,
    BOOTS,
    DARK,
    LIPS,
    PAINT_COUNT
} FigurePaint;

#define PROFILE(sections) ((Profile){sections, COUNT_OF(sections)})
#define KEY false
#define FINE true

// clang-format off
//   along  width   depth   shift
static const Section TRUNK[] = {
    {-0.36f, 0.020f, 0.030f, -0.005f, SHORTS, KEY},
    {-0.20f, 0.140f, 0.098f, -0.012f, SHORTS, FINE},
    { 0.06f, 0.168f, 0.116f, -0.014f, SHORTS, FINE},
    { 0.20f, 0.163f, 0.112f, -0.008f, SHORTS, FINE},
    { 0.21f, 0.176f, 0.124f, -0.008f, SHIRT,  KEY},
    { 0.42f, 0.166f, 0.117f, -0.002f, SHIRT,  FINE},
    { 0.75f, 0.153f, 0.107f,  0.004f, SHIRT,  KEY},
    { 1.05f, 0.160f, 0.114f,  0.006f, SHIRT,  FINE},
    { 1.40f, 0.178f, 0.126f,  0.006f, SHIRT,  FINE},
    { 1.65f, 0.190f, 0.116f,  0.000f, SHIRT,  FINE},
    { 1.82f, 0.205f, 0.094f, -0.008f, SHIRT,  KEY},
    { 1.91f, 0.165f, 0.074f, -0.012f, SHIRT,  FINE},
    { 2.01f, 0.082f, 0.066f, -0.008f, TRIM,   FINE},
    { 2.05f, 0.064f, 0.062f, -0.004f, SKIN,   KEY},
    { 2.07f, 0.056f, 0.056f, -0.002f, SKIN,   FINE},
    { 2.36f, 0.052f, 0.054f,  0.002f, SKIN,   KEY},
};
static const Section HEAD[] = {
    { 0.00f, 0.012f, 0.012f,  0.060f, SKIN, KEY},
    { 0.08f, 0.036f, 0.042f,  0.044f, SKIN, FINE},
    { 0.32f, 0.060f, 0.074f,  0.018f, SKIN, KEY},
    { 0.65f, 0.070f, 0.091f,  0.004f, SKIN, FINE},
    { 1.00f, 0.075f, 0.096f, -0.004f, SKIN, KEY},
    { 1.25f, 0.076f, 0.099f, -0.004f, SKIN, FINE},
    { 1.60f, 0.067f, 0.088f, -0.005f, SKIN, KEY},
    { 1.85f, 0.030f, 0.040f, -0.005f, SKIN, KEY},
};
// It shows where it stands out from the head: low at the nape, and high at the brow.
static const Section CROP[] = {
    { 0.52f, 0.045f, 0.045f, -0.028f, HAIR, KEY},
    { 0.75f, 0.066f, 0.066f, -0.034f, HAIR, FINE},
    { 1.10f, 0.081f, 0.086f, -0.026f, HAIR, KEY},
    { 1.45f, 0.083f, 0.099f, -0.015f, HAIR, FINE},
    { 1.64f, 0.077f, 0.103f, -0.002f, HAIR, KEY},
    { 1.88f, 0.062f, 0.088f,  0.004f, HAIR, FINE},
    { 2.02f, 0.036f, 0.056f,  0.006f, HAIR, FINE},
    { 2.07f, 0.002f, 0.002f,  0.004f, HAIR, KEY},
};
static const Section ARM[] = {
    {-0.15f, 0.004f, 0.004f,  0.000f, SHIRT, KEY},
    {-0.10f, 0.036f, 0.042f,  0.000f, SHIRT, FINE},
    { 0.04f, 0.056f, 0.062f,  0.000f, SHIRT, KEY},
    { 0.28f, 0.055f, 0.061f,  0.000f, SHIRT, FINE},
    { 0.51f, 0.052f, 0.059f,  0.000f, TRIM,  FINE},
    { 0.57f, 0.051f, 0.058f,  0.000f, SKIN,  KEY},
    { 0.58f, 0.042f, 0.049f,  0.000f, SKIN,  FINE},
    { 0.82f, 0.038f, 0.042f,  0.000f, SKIN,  FINE},
    { 1.00f, 0.037f, 0.042f,  0.000f, SKIN,  KEY},
    { 1.28f, 0.040f, 0.044f,  0.000f, SKIN,  FINE},
    { 1.65f, 0.029f, 0.034f,  0.000f, SKIN,  FINE},
    { 1.97f, 0.021f, 0.027f,  0.000f, SKIN,  KEY},
    { 2.14f, 0.027f, 0.044f, -0.006f, SKIN,  FINE},
    { 2.36f, 0.030f, 0.045f, -0.003f, SKIN,  FINE},
    { 2.48f, 0.021f, 0.032f,  0.000f, SKIN,  FINE},
    { 2.52f, 0.003f, 0.006f,  0.000f, SKIN,  KEY},
};
static const Section LEG[] = {
    {-0.16f, 0.030f, 0.040f,  0.000f, SHORTS, KEY},
    {-0.06f, 0.072f, 0.088f,  0.004f, SHORTS, FINE},
    { 0.14f, 0.091f, 0.104f,  0.004f, SHORTS, KEY},
    { 0.38f, 0.091f, 0.101f,  0.000f, SHORTS, FINE},
    { 0.58f, 0.088f, 0.098f,  0.000f, SKIN,   KEY},
    { 0.585f, 0.072f, 0.082f, -0.004f, SKIN,  FINE},
    { 0.80f, 0.061f, 0.068f, -0.004f, SKIN,   FINE},
    { 0.93f, 0.053f, 0.058f, -0.002f, SKIN,   FINE},
    { 1.00f, 0.052f, 0.059f,  0.000f, SKIN,   KEY},
    { 1.08f, 0.050f, 0.054f,  0.000f, SKIN,   FINE},
    { 1.15f, 0.054f, 0.057f,  0.003f, BAND,   FINE},
    { 1.22f, 0.057f, 0.062f,  0.006f, SOCKS,  KEY},
    { 1.38f, 0.059f, 0.067f,  0.010f, SOCKS,  FINE},
    { 1.62f, 0.046f, 0.052f,  0.004f, SOCKS,  FINE},
    { 1.86f, 0.033f, 0.038f,  0.000f, SOCKS,  FINE},
    { 2.06f, 0.033f, 0.043f,  0.000f, SOCKS,  KEY},
};
static const Section BOOT[] = {
    {-0.02f, 0.006f, 0.014f, -0.034f, BOOTS, KEY},
    { 0.06f, 0.029f, 0.037f, -0.038f, BOOTS, FINE},
    { 0.25f, 0.039f, 0.043f, -0.041f, BOOTS, KEY},
    { 0.58f, 0.042f, 0.043f, -0.042f, BOOTS, FINE},
    { 1.00f, 0.049f, 0.028f, -0.026f, BOOTS, KEY},
    { 1.55f, 0.040f, 0.021f, -0.021f, BOOTS, FINE},
    { 1.90f, 0.025f, 0.015f, -0.019f, BOOTS, FINE},
    { 2.02f, 0.004f, 0.004f, -0.018f, BOOTS, KEY},
};
// clang-format on

// A blob on the head, and its mirror image.
typedef struct {
    float along, angle; // the second in radians from the front
    vec3s radii;        // metres across, forwards and up
    FigurePaint paint;
} Feature;

static const Feature FACE[] = {
    {0.80f, 0, {{0.013f, 0.021f, 0.027f}}, SKIN}, // nose
    {0.44f, 0, {{0.022f, 0.004f, 0.005f}}, LIPS},
    {1.02f, 0.43f, {{0.011f, 0.005f, 0.0055f}}, DARK}, // eyes
    {1.16f, 0.44f, {{0.018f, 0.007f, 0.004f}}, HAIR},  // brows
    {0.92f, 1.6f, {{0.009f, 0.016f, 0.028f}}, SKIN},   // ears
};

// A marking starts in the colour that it covers, so that it does not pop into view.
static Paint faded_in(vec3s covered, vec3s own, float first_pixels, float pixels) {
    const float shown = glm_smoothstep(first_pixels, FADE_GROWTH * first_pixels, pixels);
    return (Paint){.colour = glms_vec3_lerp(covered, own, shown)};
}

static void choose_paints(const Actor *figure, float pixels, Paint paints[PAINT_COUNT]) {
    static const vec3s PALE = {{0.8f, 0.6f, 0.48f}}, DEEP = {{0.35f, 0.23f, 0.17f}};
    static const vec3s FAIR = {{0.62f, 0.46f, 0.26f}}, BLACK = {{0.09f, 0.075f, 0.07f}};
    static const vec3s BOOT_COLOURS[] = {{{0.1f, 0.1f, 0.11f}},
                                         {{0.93f, 0.93f, 0.9f}},
                                         {{0.98f, 0.42f, 0.1f}},
                                         {{0.86f, 0.9f, 0.2f}}};
    uint32_t random = figure->seed;
    const float tan = random_unit(&random), dark_hair = random_unit(&random) + 1.5f * tan;
    const vec3s skin = glms_vec3_lerp(PALE, DEEP, tan * tan);
    paints[SKIN] = (Paint){.colour = skin};
    paints[HAIR] = (Paint){.colour = glms_vec3_lerpc(FAIR, BLACK, dark_hair)};
    paints[SHIRT] = (Paint){.colour = figure->shirt};
    paints[SHORTS] = (Paint){.colour = figure->shorts};
    paints[NUMBER] = faded_in(figure->shirt, figure->shorts, NUMBER_PIXELS, pixels);
    paints[TRIM] = faded_in(figure->shirt, figure->shorts, FINE_PIXELS, pixels);
    paints[BAND] = faded_in(skin, figure->shorts, FINE_PIXELS, pixels);
    paints[SOCKS] = (Paint){.colour = figure->socks, .occlusion = 0.15f};
    paints[BOOTS] =
        (Paint){.colour = BOOT_COLOURS[figure->seed % COUNT_OF(BOOT_COLOURS)], .occlusion = 0.3f};
    paints[DARK] = (Paint){.colour = BLACK};
    paints[LIPS] = (Paint){.colour = glms_vec3_mul(skin, (vec3s){{0.78f, 0.6f, 0.6f}})};
}

static void add_face(Mesh *mesh, const Chain *head, const Paint *paints) {
    for (const Feature *feature = FACE; feature < FACE + COUNT_OF(FACE); feature++) {
        mat3s axes = chain_axes(head, feature->along);
        for (int axis = 0; axis < 3; axis++)
            axes.col[axis] = glms_vec3_scale(axes.col[axis], feature->radii.raw[axis]);
        for (int side = feature->angle > 0 ? -1 : 1; side <= 1; side += 2) {
            const float angle = GLM_PI_2f + (float)side * feature->angle;
            mesh_ellipsoid(mesh, loft_point(head, PROFILE(HEAD), feature->along, angle, 0), axes, 6,
                           paints[feature->paint]);
        }
    }
}

// X and Y are in cells of the number's grid, from the top middle, as seen from behind.
static vec3s on_back(const Chain *trunk, int x, int y) {
    return loft_point(trunk, PROFILE(TRUNK), 1.56f - 0.088f * (float)y,
                      -GLM_PI_2f + 0.145f * (float)x, 0.005f);
}

static void add_digit(Mesh *mesh, const Chain *trunk, int digit, int left, Paint paint) {
    // Four cells across and seven down: a hexadecimal digit a row, from the top.
    static const uint32_t GLYPHS[] = {0xf99999f, 0x2622222, 0xf11f88f, 0xf11711f, 0x9999f11,
                                      0xf88f11f, 0xf88f99f, 0xf111111, 0xf99f99f, 0xf99f11f};
    for (int cell = 0; cell < 28; cell++) {
        const int x = left + cell % 4, y = cell / 4;
        if (GLYPHS[digit] >> (27 - cell) & 1)
            mesh_quad(mesh, on_back(trunk, x, y), on_back(trunk, x, y + 1),
                      on_back(trunk, x + 1, y + 1), on_back(trunk, x + 1, y), paint);
    }
}

static void add_number(Mesh *mesh, const Chain *trunk, int number, Paint paint) {
    if (number >= 10) add_digit(mesh, trunk, number / 10, -5, paint);
    add_digit(mesh, trunk, number % 10, number >= 10 ? 0 : -2, paint);
}

void mesh_figure(Mesh *mesh, const Actor *figure, const Skeleton *skeleton, float pixels) {
    Paint paints[PAINT_COUNT];
    choose_paints(figure, pixels, paints);
    const bool fine = pixels > FINE_PIXELS, close = pixels > FACE_PIXELS;
    const LoftStyle broad = {paints, close ? LOFT_SIDES : fine ? 8 : 6, fine};
    const LoftStyle slender = {paints, close ? 10 : fine ? 6 : 4, fine};
    mesh_loft(mesh, &skeleton->trunk, PROFILE(TRUNK), &broad);
    mesh_loft(mesh, &skeleton->head, PROFILE(HEAD), close ? &broad : &slender);
    mesh_loft(mesh, &skeleton->head, PROFILE(CROP), close ? &broad : &slender);
    for (int i = 0; i < 2; i++) {
        mesh_loft(mesh, &skeleton->arms[i], PROFILE(ARM), &slender);
        mesh_loft(mesh, &skeleton->legs[i], PROFILE(LEG), &slender);
        mesh_loft(mesh, &skeleton->feet[i], PROFILE(BOOT), &slender);
    }
    mesh_end_piece(mesh, PIECE_CLOSED);

    if (close) add_face(mesh, &skeleton->head, paints);
    if (pixels > NUMBER_PIXELS && figure->number)
        add_number(mesh, &skeleton->trunk, figure->number, paints[NUMBER]);
    mesh_end_piece(mesh, PIECE_NO_SHADOW);
}
