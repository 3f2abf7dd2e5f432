#include "demo/actors/ball_mesh.h"

static const float SEAM_PIXELS = 100; // a metre, from which panels are rounded and have seams
static const vec3s PALE = {{0.95f, 0.95f, 0.93f}}, DARK = {{0.1f, 0.11f, 0.15f}};

static uint32_t add_point(Mesh *mesh, const Ball *ball, vec3s direction, vec3s colour) {
    const vec3s normal = glms_quat_rotatev(ball->orientation, glms_vec3_normalize(direction));
    return mesh_vertex(mesh, glms_vec3_muladds(normal, BALL_RADIUS, ball->centre), normal,
                       (Paint){.colour = colour, .occlusion = 0.3f * fmaxf(-normal.y, 0)});
}

// The part of a panel between its middle and one edge, which runs anticlockwise.
static void add_wedge(Mesh *mesh, const Ball *ball, vec3s middle, vec3s from, vec3s to,
                      vec3s colour, bool seams) {
    static const float STOPS[] = {0.5f, 0.9f, 1};
    uint32_t left = add_point(mesh, ball, middle, colour), right = left;
    for (int stop = seams ? 0 : 2; stop < 3; stop++) {
        if (seams && stop == 2) colour = glms_vec3_scale(colour, 0.6f);
        const uint32_t next_left =
            add_point(mesh, ball, glms_vec3_lerp(middle, from, STOPS[stop]), colour);
        const uint32_t next_right =
            add_point(mesh, ball, glms_vec3_lerp(middle, to, STOPS[stop]), colour);
        mesh_triangle(mesh, left, next_left, next_right);
        if (right != left) mesh_triangle(mesh, left, next_right, right);
        left = next_left;
        right = next_right;
    }
}

// Of an icosahedron whose edges are 2 long.
static vec3s corner(int index) {
    vec3s point = {0};
    point.raw[index / 4] = index & 1 ? -1 : 1;
    point.raw[(index / 4 + 1) % 3] = index & 2 ? -1.618034f : 1.618034f;
    return point;
}

static bool share_edge(vec3s a, vec3s b) {
    return fabsf(glms_vec3_distance2(a, b) - 4) < 0.1f;
}

// Cutting an icosahedron's corners off at a third of each edge makes the panels. This is the part
// of face `a`, `b`, `c` that belongs to corner `a` and to the edge that follows it.
static void add_corner(Mesh *mesh, const Ball *ball, vec3s a, vec3s b, vec3s c, bool seams) {
    const vec3s middle = glms_vec3_divs(glms_vec3_add(a, glms_vec3_add(b, c)), 3);
    const vec3s towards_b = glms_vec3_lerp(a, b, 1 / 3.0f),
                towards_c = glms_vec3_lerp(a, c, 1 / 3.0f);
    add_wedge(mesh, ball, a, towards_b, towards_c, DARK, seams);
    add_wedge(mesh, ball, middle, towards_c, towards_b, PALE, seams);
    add_wedge(mesh, ball, middle, towards_b, glms_vec3_lerp(b, a, 1 / 3.0f), PALE, seams);
}

void mesh_ball(Mesh *mesh, const Ball *ball, float pixels) {
    for (int pair = 0; pair < 12 * 12; pair++) {
        const vec3s a = corner(pair / 12), b = corner(pair % 12);
        if (!share_edge(a, b)) continue;
        for (int third = 0; third < 12; third++) {
            const vec3s c = corner(third);
            if (share_edge(a, c) && share_edge(b, c) && glms_vec3_dot(glms_vec3_cross(a, b), c) > 0)
                add_corner(mesh, ball, a, b, c, pixels > SEAM_PIXELS);
        }
    }
    mesh_end_piece(mesh, PIECE_CLOSED);
}
