// Coloured triangles in world space, for props and actors. Start from a zeroed Mesh, add shapes,
// and close each object with mesh_end_piece(). Front faces wind anticlockwise.
#pragma once
#include "base/geometry/frustum.h"
#include "demo/shared/shadow.h"
#include "demo/world/camera.h"

#include <stdint.h>

typedef struct {
    vec3s colour;       // sRGB
    float occlusion;    // the share of the sky that is hidden: 0 in the open
    float translucency; // 0 for a solid, 1 for a leaf
} Paint;

typedef struct {
    vec3s position;
    int8_t normal[3], translucency;
    uint8_t colour[3], occlusion;
} MeshVertex;

typedef enum {
    PIECE_CLOSED = 0, // smooth, and its back faces never show
    // At most one of these three:
    PIECE_ROUGH = SOLID_ROUGH,   // mottled like stone, bark or old wood
    PIECE_FINE = SOLID_FINE,     // triangles so small that a shadow need only fall on their corners
    PIECE_LEAVES = SOLID_LEAVES, // fine, with three vertices to each, and cut into leaves
    PIECE_FINISH = SOLID_VARIANTS - 1, // the mask for them
    PIECE_TWO_SIDED = 1 << 2,          // both sides are lit with the one normal
    PIECE_NO_SHADOW = 1 << 3,          // casts none
} PieceFlags;

// A run of triangles that is drawn or culled as one.
typedef struct {
    uint32_t first_index, index_count;
    Box bounds;
    unsigned flags;
} MeshPiece;

typedef struct {
    MeshVertex *vertices;
    uint32_t *indices;
    MeshPiece *pieces;
    size_t vertex_count, index_count, piece_count;
    size_t vertex_capacity, index_capacity, piece_capacity;
} Mesh;

// Keeps the memory, so that a mesh refilled each frame does not allocate.
void mesh_clear(Mesh *mesh);
void mesh_destroy(Mesh *mesh);
// Makes a piece of all the triangles since the last one, if there are any. Only pieces are drawn.
void mesh_end_piece(Mesh *mesh, unsigned flags);

// Returns its index. The normal need not be of unit length.
uint32_t mesh_vertex(Mesh *mesh, vec3s position, vec3s normal, Paint paint);
void mesh_triangle(Mesh *mesh, uint32_t a, uint32_t b, uint32_t c);
// Joins the last `rings` runs of `sides` vertices into a tube. Seen from the last ring, each one
// goes anticlockwise.
void mesh_join_rings(Mesh *mesh, int rings, int sides);

void mesh_quad(Mesh *mesh, vec3s a, vec3s b, vec3s c, vec3s d, Paint paint);
// The columns of `axes` are right-handed, and reach from the centre to the surface.
void mesh_box(Mesh *mesh, vec3s centre, mat3s axes, Paint paint);
void mesh_ellipsoid(Mesh *mesh, vec3s centre, mat3s axes, int sides, Paint paint);

typedef struct {
    vec3s centre;
    float radius;
} Joint;

// A smooth tube through two or more joints, with open ends.
void mesh_tube(Mesh *mesh, const Joint *joints, int count, int sides, Paint paint);
// A tapered capsule: a tube with rounded ends.
void mesh_limb(Mesh *mesh, Joint from, Joint to, int sides, Paint paint);
