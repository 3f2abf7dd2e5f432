// Draws props and actors, and lends their triangles to the passes that shade the ground with them.
#pragma once
#include "demo/props/mesh.h"
#include "demo/render/frame.h"
#include "gpu/program.h"

typedef struct {
    Buffer vertices, indices;
    MeshPiece *pieces;
    size_t piece_count, piece_capacity;
} GpuMesh;

typedef struct {
    Program *programs[SOLID_VARIANTS];
    GLuint array;
    GpuMesh props, actors;
} Solids;

// WITH_SOLIDS and WITH_SHADOWS, as far as they are needed.
unsigned solids_features(const RenderSettings *settings, const Mesh *props, bool has_actors);

Solids solids_create(Gpu *gpu);
void solids_destroy(Gpu *gpu, Solids *solids);
void solids_update(Gpu *gpu, Solids *solids, const Mesh *props, Rebuild rebuilt);
// Once a frame, before the shadow pass.
void solids_set_actors(Gpu *gpu, Solids *solids, const Mesh *actors);

void solids_draw(const Solids *solids, const Frame *frame);
// Draws, with the program in use, the pieces that cast a shadow and touch `volume`, or all of them
// if it is NULL.
void solids_draw_casters(const Solids *solids, const GpuMesh *mesh, const Frustum *volume);
