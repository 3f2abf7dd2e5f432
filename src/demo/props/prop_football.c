#include "demo/props/prop_football.h"

#include "io/files/memory.h"

static const Paint WHITE = {.colour = {{0.93f, 0.93f, 0.92f}}};
static const Paint CHARCOAL = {.colour = {{0.14f, 0.15f, 0.17f}}};
static const float POST_RADIUS = 0.06f, NET_RADIUS = 0.004f, NET_MESH = 0.13f; // metres
static const float BOARD_LENGTH = 6;

// Cords that run from the edge a-b to the edge d-c, and sag on the way.
static void add_cords(Site *site, vec3s a, vec3s b, vec3s c, vec3s d, vec3s sag) {
    enum { JOINTS = 4 };
    const int cords = (int)glm_clamp(glms_vec3_distance(a, b) / NET_MESH, 1, 100);
    for (int cord = 0; cord <= cords; cord++) {
        const float across = (float)cord / (float)cords;
        Joint joints[JOINTS];
        for (int i = 0; i < JOINTS; i++) {
            const float along = (float)i / (JOINTS - 1);
            const vec3s taut =
                glms_vec3_lerp(glms_vec3_lerp(a, b, across), glms_vec3_lerp(d, c, across), along);
            const float slack = 16 * across * (1 - across) * along * (1 - along);
            joints[i] = (Joint){glms_vec3_muladds(sag, slack, taut), NET_RADIUS};
        }
        mesh_tube(site->mesh, joints, JOINTS, 3, WHITE);
    }
}

static void add_net(Site *site, vec3s a, vec3s b, vec3s c, vec3s d, vec3s sag) {
    add_cords(site, a, b, c, d, sag);
    add_cords(site, b, c, d, a, sag);
}

void build_goal(Site *site) {
    const float half = site->size.x / 2 + POST_RADIUS, height = site->size.y + POST_RADIUS;
    const float depth = site->size.z;
    const Paint frame = {.colour = site->colour};
    vec3s foot[2], top[2], back_foot[2], back_top[2];
    for (int side = 0; side < 2; side++) {
        const float x = side ? half : -half;
        foot[side] = site_above_ground(site, x, -0.02f, 0);
        top[side] = site_point(site, x, height, 0);
        back_foot[side] = site_above_ground(site, x, 0.03f, depth);
        back_top[side] = site_point(site, x, 0.96f * height, 0.95f * depth);
        const vec3s stay = site_point(site, 1.06f * x, 1.08f * height, 1.35f * depth);
        mesh_limb(site->mesh, (Joint){foot[side], POST_RADIUS}, (Joint){top[side], POST_RADIUS}, 12,
                  frame);
        site_rod(site, foot[side], back_foot[side], 0.02f, 5, frame);
        site_rod(site, site_above_ground(site, 1.06f * x, -0.1f, 1.35f * depth), stay, 0.025f, 6,
                 CHARCOAL);
        site_rod(site, back_top[side], stay, 0.008f, 3, WHITE);
    }
    site_rod(site, top[0], top[1], POST_RADIUS, 12, frame);
    site_rod(site, back_foot[0], back_foot[1], 0.02f, 5, frame);
    mesh_end_piece(site->mesh, PIECE_CLOSED);

    add_net(site, top[0], top[1], back_top[1], back_top[0], (vec3s){{0, -0.06f * height, 0}});
    add_net(site, back_top[0], back_top[1], back_foot[1], back_foot[0],
            glms_vec3_scale(site->axes.col[2], -0.07f * depth));
    for (int side = 0; side < 2; side++)
        add_net(site, top[side], back_top[side], back_foot[side], foot[side], GLMS_VEC3_ZERO);
    mesh_end_piece(site->mesh, PIECE_FINE | PIECE_NO_SHADOW);
}

// A point on the face of a board, which leans back. `up` runs from 0 to 1.
static vec3s on_board(const Site *site, float x, float up) {
    return site_above_ground(site, x, up * site->size.y, 0.4f * up * site->size.z);
}

// One panel: a field of colour crossed by slanting bands, on a dark prop.
static void add_board(Site *site, float left, float right, Colour field, Colour band) {
    static const float EDGES[] = {0, 0.62f, 0.72f, 0.75f, 0.8f, 0.83f, 0.85f, 1};
    for (size_t i = 0; i + 1 < COUNT_OF(EDGES); i++) {
        const float from = glm_lerp(left, right, EDGES[i]),
                    to = glm_lerp(left, right, EDGES[i + 1]);
        const float slant = -0.07f * (right - left);
        mesh_quad(site->mesh, on_board(site, to, 0), on_board(site, from, 0),
                  on_board(site, from + (i > 0 ? slant : 0), 0.94f),
                  on_board(site, to + (i + 2 < COUNT_OF(EDGES) ? slant : 0), 0.94f),
                  (Paint){.colour = i % 2 ? band : field});
    }
    vec3s ends[2][4];
    for (int end = 0; end < 2; end++) {
        const float x = end ? right : left;
        ends[end][0] = on_board(site, x, 0.94f);
        ends[end][1] = on_board(site, x, 1);
        ends[end][2] = site_above_ground(site, x, 0, site->size.z);
        ends[end][3] = on_board(site, x, 0);
    }
    for (int i = 0; i < 2; i++)
        mesh_quad(site->mesh, ends[1][i], ends[0][i], ends[0][i + 1], ends[1][i + 1], CHARCOAL);
    mesh_quad(site->mesh, ends[0][3], ends[0][2], ends[0][1], ends[0][0], CHARCOAL);
    mesh_quad(site->mesh, ends[1][0], ends[1][1], ends[1][2], ends[1][3], CHARCOAL);
}

void build_boards(Site *site) {
    const int boards = (int)ceilf(site->size.x / BOARD_LENGTH);
    const float length = site->size.x / (float)boards;
    const Colour pale = glms_vec3_lerp(site->colour, WHITE.colour, 0.9f);
    for (int board = 0; board < boards; board++) {
        const float left = length * (float)board - site->size.x / 2;
        const bool swapped = board % 3 == 1;
        add_board(site, left, left + 0.995f * length, swapped ? pale : site->colour,
                  swapped ? site->colour : pale);
    }
    mesh_end_piece(site->mesh, PIECE_CLOSED);
}

void build_flag(Site *site) {
    enum { FOLDS = 8 };
    const vec3s size = site->size;
    mesh_limb(site->mesh, (Joint){site_point(site, 0, -0.05f, 0), size.z / 2},
              (Joint){site_point(site, 0, size.y, 0), size.z / 2}, 6, WHITE);
    for (int fold = 0; fold <= FOLDS; fold++) {
        const float out = (float)fold / FOLDS, ripple = 0.12f * size.x * out * sinf(9 * out);
        const float top = size.y - size.x * (0.04f + 0.25f * out * out);
        const vec3s normal =
            glms_mat3_mulv(site->axes, (vec3s){{out * cosf(9 * out), 0.6f, -0.6f}});
        const Paint cloth = {.colour = site->colour, .translucency = 0.7f * out};
        mesh_vertex(site->mesh, site_point(site, size.x * out, top, ripple), normal, cloth);
        const uint32_t last = mesh_vertex(
            site->mesh, site_point(site, 0.92f * size.x * out, top - 0.75f * size.x, -ripple),
            normal, cloth);
        if (fold == 0) continue;
        mesh_triangle(site->mesh, last - 3, last - 2, last - 1);
        mesh_triangle(site->mesh, last - 2, last, last - 1);
    }
    mesh_end_piece(site->mesh, PIECE_TWO_SIDED);
}

void build_floodlight(Site *site) {
    enum { ROWS = 4, COLUMNS = 6 };
    const vec3s size = site->size;
    const Paint steel = {.colour = site->colour};
    const float cell = size.x / COLUMNS, bottom = size.y - ROWS * cell;
    const Joint mast[] = {{site_point(site, 0, -1, 0), size.z / 2},
                          {site_point(site, 0, size.y - cell / 2, 0), size.z / 6}};
    mesh_tube(site->mesh, mast, 2, 8, steel);
    for (int row = 0; row < ROWS; row++) {
        // The bank of lamps leans out over the pitch.
        const float y = bottom + cell * ((float)row + 0.5f),
                    z = -cell * (0.4f + 0.25f * (float)row);
        site_rod(site, site_point(site, -size.x / 2, y, z), site_point(site, size.x / 2, y, z),
                 0.07f * cell, 4, steel);
        site_rod(site, site_point(site, 0, y - cell, 0), site_point(site, 0, y, z), 0.07f * cell, 4,
                 steel);
        for (int column = 0; column < COLUMNS; column++) {
            const float x = cell * ((float)column + 0.5f) - size.x / 2, half = 0.36f * cell;
            site_box(site, (vec3s){{x - half, y - half, z - half}},
                     (vec3s){{x + half, y + half, z}}, CHARCOAL);
            site_box(site, (vec3s){{x - 0.8f * half, y - 0.8f * half, z - 1.2f * half}},
                     (vec3s){{x + 0.8f * half, y + 0.8f * half, z - half}}, WHITE);
        }
    }
    mesh_end_piece(site->mesh, PIECE_CLOSED);
}
