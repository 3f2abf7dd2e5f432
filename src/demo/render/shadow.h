// The sun's depth maps. One holds props and actors around the camera, and is drawn each frame.
// Another holds all the props, and is drawn once, for the lightmap and for distant solids. A third
// is scratch, for the lightmap's windows.
#pragma once
#include "demo/render/solids.h"
#include "demo/shared/shadow.h"
#include "gpu/target.h"

typedef struct {
    Program *caster;
    Buffer block;
    ShadowUniforms uniforms;
    Target near, props, part;
    bool props_drawn;
    SunSettings sun;
    ShadowSettings settings;
} Shadows;

Shadows shadows_create(Gpu *gpu);
void shadows_destroy(Gpu *gpu, Shadows *shadows);
void shadows_update(Shadows *shadows, const SunSettings *sun, const ShadowSettings *settings,
                    Rebuild rebuilt);
// Draws the maps that `features` need, and binds them for the rest of the frame.
bool shadows_draw(Gpu *gpu, Shadows *shadows, const Solids *solids, const Frame *frame,
                  unsigned features, Error *error);
// Draws into `part` the props that shade a box of ground, and gives the view of it.
bool shadows_draw_part(Gpu *gpu, Shadows *shadows, const Solids *solids, Box ground, SunView *view,
                       Error *error);
