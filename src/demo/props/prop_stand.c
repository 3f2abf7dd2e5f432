// A stand is a profile swept along its length, bay by bay. `along` runs from -1 to 1.
#include "demo/props/prop_stand.h"

#include "io/files/memory.h"

// Metres.
static const float ROW_DEPTH = 0.85f, SEAT_WIDTH = 0.56f, BAY_LENGTH = 13, AISLE_WIDTH = 1.3f;

static const Colour CONCRETE = {{0.6f, 0.59f, 0.57f}}, STEEL = {{0.85f, 0.86f, 0.87f}};
static const Colour GLASS = {{0.12f, 0.16f, 0.2f}}, ROOF = {{0.6f, 0.6f, 0.62f}};
static const Colour CLOTHES[] = {
    {{0.9f, 0.9f, 0.88f}},   {{0.13f, 0.14f, 0.17f}}, {{0.2f, 0.22f, 0.28f}},
    {{0.45f, 0.46f, 0.48f}}, {{0.66f, 0.2f, 0.17f}},  {{0.4f, 0.52f, 0.68f}},
    {{0.7f, 0.63f, 0.5f}},   {{0.25f, 0.3f, 0.26f}},  {{0.82f, 0.83f, 0.86f}}};
static const Colour SKINS[] = {{{0.86f, 0.67f, 0.56f}},
                               {{0.8f, 0.6f, 0.48f}},
                               {{0.68f, 0.49f, 0.36f}},
                               {{0.44f, 0.3f, 0.22f}}};
static const Colour HAIRS[] = {
    {{0.1f, 0.08f, 0.07f}}, {{0.26f, 0.17f, 0.1f}}, {{0.16f, 0.12f, 0.1f}}, {{0.6f, 0.52f, 0.4f}}};

#define PICK(site, list) (list)[(size_t)(random_unit(&(site)->random) * 1000) % COUNT_OF(list)]

// A point of the profile.
typedef struct {
    float z, y;
} Spot;

typedef struct {
    Site *site;
    int rows, bays;
    Spot first_row, top_row; // their floors' front edges
    float footing;
    float eaves; // the height of the back wall
} Stand;

static float half_length(const Stand *stand, float z) {
    return stand->site->size.x / 2 + z * tanf(glm_rad(stand->site->settings->mitre));
}

static vec3s stand_point(const Stand *stand, float along, Spot spot) {
    return site_point(stand->site, along * half_length(stand, spot.z), spot.y, spot.z);
}

// Faces the front if `to` is above `from`, and up if it is behind it.
static void sweep(const Stand *stand, Range along, Spot from, Spot to, Colour colour,
                  float occlusion) {
    mesh_quad(stand->site->mesh, stand_point(stand, along.high, from),
              stand_point(stand, along.low, from), stand_point(stand, along.low, to),
              stand_point(stand, along.high, to),
              (Paint){.colour = colour, .occlusion = occlusion});
}

static Spot row_spot(const Stand *stand, int row) {
    const float share = (float)row / (float)stand->rows;
    return (Spot){glm_lerp(stand->first_row.z, stand->top_row.z, share),
                  glm_lerp(stand->first_row.y, stand->top_row.y, share)};
}

// The further under the roof, the less sky.
static float row_occlusion(const Stand *stand, int row) {
    return 0.45f * (float)row / (float)stand->rows;
}

// Six corners facing the front, coloured from `low` up to `high`, and shaded as if round.
static void add_blob(Site *site, vec3s foot, vec3s facing, const vec2s outline[3], Paint low,
                     Paint high) {
    const vec3s side = glms_vec3_cross(GLMS_YUP, facing);
    const uint32_t first = (uint32_t)site->mesh->vertex_count;
    for (int i = 0; i < 6; i++) {
        const int level = i < 3 ? i : 5 - i;
        const float sign = i < 3 ? 1.0f : -1.0f;
        vec3s point = glms_vec3_muladds(side, sign * outline[level].x, foot);
        vec3s normal = glms_vec3_muladds(side, 0.8f * sign, facing);
        point.y += outline[level].y;
        normal.y += 0.5f * (float)level;
        mesh_vertex(site->mesh, point, normal,
                    level == 0   ? low
                    : level == 1 ? (Paint){low.colour, high.occlusion, 0}
                                 : high);
    }
    for (uint32_t i = 1; i < 5; i++)
        mesh_triangle(site->mesh, first, first + i, first + i + 1);
}

static void add_spectator(Site *site, vec3s seat, float occlusion) {
    static const vec2s BODY[] = {{{0.2f, -0.35f}}, {{0.24f, 0.44f}}, {{0.09f, 0.57f}}};
    static const vec2s HEAD[] = {{{0.05f, 0.54f}}, {{0.095f, 0.68f}}, {{0.055f, 0.8f}}};
    // All turn to the middle of the pitch.
    vec3s facing = glms_vec3_sub(site_point(site, 0, 0, -50), seat);
    facing.y = 0;
    facing = glms_vec3_normalize(facing);
    seat = glms_vec3_muladds(site->axes.col[0], 0.07f * site_jitter(site), seat);
    seat.y += 0.06f * site_jitter(site) + (random_unit(&site->random) < 0.12f ? 0.3f : 0);
    const Colour shirt =
        random_unit(&site->random) < 0.25f ? site_shade(site, 0.4f) : PICK(site, CLOTHES);
    const Colour skin = PICK(site, SKINS), hair = PICK(site, HAIRS);
    add_blob(site, seat, facing, BODY, (Paint){shirt, 0.8f, 0}, (Paint){shirt, occlusion, 0});
    add_blob(site, glms_vec3_muladds(facing, 0.04f, seat), facing, HEAD,
             (Paint){skin, occlusion + 0.2f, 0}, (Paint){hair, occlusion, 0});
}

static void add_seats(const Stand *stand, Range along, int row) {
    Site *site = stand->site;
    const Spot floor = row_spot(stand, row);
    const float z = glm_lerp(floor.z, row_spot(stand, row + 1).z, 0.6f),
                half = half_length(stand, z);
    const float occlusion = row_occlusion(stand, row), aisle = 0.5f * AISLE_WIDTH / half;
    const int seats = (int)(((along.high - along.low) * half - AISLE_WIDTH) / SEAT_WIDTH);
    for (int seat = 0; seat < seats; seat++) {
        const float middle =
            glm_lerp(along.low + aisle, along.high - aisle, ((float)seat + 0.5f) / (float)seats);
        const Range width = {middle - 0.42f * SEAT_WIDTH / half,
                             middle + 0.42f * SEAT_WIDTH / half};
        if (random_unit(&site->random) < site->settings->crowd)
            add_spectator(site, stand_point(stand, middle, (Spot){z, floor.y + 0.4f}), occlusion);
        else
            sweep(stand, width, (Spot){z - 0.1f, floor.y + 0.3f}, (Spot){z + 0.1f, floor.y + 0.82f},
                  site_shade(site, 0.06f), occlusion);
    }
}

// Steps that are bright in the aisles and dark among the seats.
static void add_terrace(const Stand *stand, Range along, int row) {
    const Spot front = row_spot(stand, row), next = row_spot(stand, row + 1),
               back = {next.z, front.y};
    const float aisle = glm_min(0.5f * AISLE_WIDTH / half_length(stand, front.z), 0.3f);
    const float edges[] = {along.low, along.low + aisle, along.high - aisle, along.high};
    sweep(stand, along, front, back, CONCRETE, row_occlusion(stand, row) + 0.2f);
    for (int i = 0; i < 3; i++)
        sweep(stand, (Range){edges[i], edges[i + 1]}, back, next,
              glms_vec3_scale(CONCRETE, i == 1 ? 0.5f : 1.1f), row_occlusion(stand, row));
}

// Sheets between purlins, ending in a pale band of glazing.
static void add_ceiling(const Stand *stand, Range along, Spot eaves, Spot lip) {
    enum { SHEETS = 7, GLAZED = 2 };
    Spot from = eaves;
    for (int i = 0; i < 2 * SHEETS; i++) {
        const int sheet = i / 2;
        const bool purlin = i % 2;
        const float share = ((float)sheet + (purlin ? 1 : 0.9f)) / SHEETS;
        const Spot to = {glm_lerp(eaves.z, lip.z, share), glm_lerp(eaves.y, lip.y, share)};
        const bool glazed = !purlin && sheet >= SHEETS - GLAZED;
        sweep(stand, along, from, to,
              glazed ? GLMS_VEC3_ONE : glms_vec3_scale(ROOF, purlin ? 0.65f : 1),
              glazed ? 0 : 0.75f - 0.5f * share);
        from = to;
    }
}

// From the foot of the front wall, past the seats, to the foot of the back wall.
static void add_shell(const Stand *stand, Range along) {
    const Site *site = stand->site;
    const float height = site->size.y, depth = site->size.z;
    const Spot wall = {0, stand->first_row.y * 1.3f}, gallery = stand->top_row;
    const Spot sill = {gallery.z, glm_lerp(gallery.y, stand->eaves, 0.35f)};
    const Spot lintel = {gallery.z, glm_lerp(gallery.y, stand->eaves, 0.75f)};
    const Spot eaves = {gallery.z, stand->eaves}, lip = {0.08f * depth, 0.94f * height};
    const Spot crest = {lip.z, height}, back = {depth, stand->eaves + 0.03f * height};
    sweep(stand, along, (Spot){0, stand->footing}, wall, glms_vec3_lerp(site->colour, GLASS, 0.6f),
          0.1f);
    sweep(stand, along, wall, (Spot){stand->first_row.z, wall.y}, CONCRETE, 0);
    sweep(stand, along, (Spot){stand->first_row.z, wall.y}, stand->first_row, CONCRETE, 0.4f);
    sweep(stand, along, gallery, sill, CONCRETE, 0.5f);
    sweep(stand, along, sill, lintel, GLASS, 0.3f);
    sweep(stand, along, lintel, eaves, CONCRETE, 0.65f);
    add_ceiling(stand, along, eaves, lip);
    sweep(stand, along, lip, crest, site->colour, 0);
    sweep(stand, along, crest, back, ROOF, 0);
    sweep(stand, along, back, (Spot){depth, stand->footing}, CONCRETE, 0.1f);
}

// A cantilever: a pier at the back, and a lattice that tapers to the roof's lip.
static void add_truss(const Stand *stand, float along) {
    enum { PANELS = 6 };
    Site *site = stand->site;
    const Paint steel = {.colour = STEEL, .occlusion = 0.3f};
    const float radius = 0.007f * site->size.y, z = stand->top_row.z - radius;
    const vec3s tip = stand_point(stand, along, (Spot){0.1f * site->size.z, 0.93f * site->size.y});
    const vec3s upper = stand_point(stand, along, (Spot){z, stand->eaves - radius});
    const vec3s lower =
        stand_point(stand, along, (Spot){z, glm_lerp(stand->top_row.y, stand->eaves, 0.55f)});
    site_rod(site, stand_point(stand, along, (Spot){z, stand->top_row.y}), upper, 2 * radius, 4,
             steel);
    site_rod(site, upper, tip, radius, 4, steel);
    site_rod(site, lower, tip, radius, 4, steel);
    for (int i = 0; i < PANELS; i++)
        site_rod(site, glms_vec3_lerp(i % 2 ? upper : lower, tip, (float)i / (PANELS + 1)),
                 glms_vec3_lerp(i % 2 ? lower : upper, tip, (float)(i + 1) / (PANELS + 1)),
                 0.6f * radius, 3, steel);
}

// Both faces of the wall that closes one end, up to a rail above the seats.
static void add_end(const Stand *stand, float along) {
    const float depth = stand->site->size.z, rail = 0.3f * stand->first_row.y;
    const Spot top = stand->top_row;
    const Spot walls[2][4] = {{{0, stand->footing},
                               {0, stand->first_row.y + rail},
                               {top.z, top.y + rail},
                               {top.z, stand->footing}},
                              {{top.z, stand->footing},
                               {top.z, stand->eaves},
                               {depth, stand->eaves},
                               {depth, stand->footing}}};
    for (int face = 0; face < 4; face++) {
        vec3s corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = stand_point(stand, along, walls[face / 2][face % 2 ? i : 3 - i]);
        mesh_quad(stand->site->mesh, corners[0], corners[1], corners[2], corners[3],
                  (Paint){.colour = CONCRETE, .occlusion = 0.3f});
    }
}

void build_stand(Site *site) {
    const vec3s size = site->size;
    const Stand stand = {.site = site,
                         .rows = (int)glm_clamp(0.92f * size.z / ROW_DEPTH, 1, 60),
                         .bays = (int)ceilf(size.x / BAY_LENGTH),
                         .first_row = {0.02f * size.z, glm_min(1.1f, 0.1f * size.y)},
                         .top_row = {0.94f * size.z, 0.62f * size.y},
                         .footing = site_footing(site, 0, size.z),
                         .eaves = 0.86f * size.y};
    add_end(&stand, -1);
    add_end(&stand, 1);
    mesh_end_piece(site->mesh, PIECE_CLOSED);
    for (int bay = 0; bay < stand.bays; bay++) {
        const Range along = {2 * (float)bay / (float)stand.bays - 1,
                             2 * (float)(bay + 1) / (float)stand.bays - 1};
        // Nearest first, so that the depth test spares what is behind.
        for (int row = 0; row < stand.rows; row++)
            add_seats(&stand, along, row);
        for (int half = bay == 0 ? 0 : 1; half <= 2; half++)
            add_truss(&stand, glm_lerp(along.low, along.high, 0.5f * (float)half));
        mesh_end_piece(site->mesh, PIECE_FINE | PIECE_NO_SHADOW);
        for (int row = 0; row < stand.rows; row++)
            add_terrace(&stand, along, row);
        add_shell(&stand, along);
        mesh_end_piece(site->mesh, PIECE_CLOSED);
    }
}
