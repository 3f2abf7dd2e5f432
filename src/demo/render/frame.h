// The description of a frame that every pass is handed, and its uniform block. It holds no
// settings: each pass is given its own.
#pragma once
#include "demo/render/shaders.h"
#include "demo/shared/bindings.h"
#include "demo/shared/frame.h"
#include "demo/world/world.h"
#include "gpu/buffer.h"
#include "gpu/uniforms.h"

typedef struct {
    const Heightfield *ground;
    const Quadtree *relief; // its bounds
    Camera camera;
    Camera cull_camera; // the same, unless the cull is frozen or lags
    bool culls, frozen; // cull.frustum and debug.freeze_cull
    double time;        // seconds
    SwardWind wind;
    float wind_speed; // metres a second; 0 if it is still
    int width, height, samples;
    int detail_lines;            // if over `height`, detail is chosen as for a picture this tall
    float near_plane, far_plane; // metres
    float density_cut;           // 0 to 1: a share of the blades to drop, on top of the settings
    float shadow_cut;            // 0 to 0.9: likewise, of the side of the shadow map
    vec2s colour_map_span;       // metres, of terrain.color_map
    vec4s texture_sizes;         // see ground_texture_sizes()
    vec2s lightmap_span;         // metres, if there is a lightmap
    int lightmap_side, light_windows; // see lightmap.h
} Frame;

// Texels along X and Z of the baked lightmap, with its windows.
vec2s frame_lightmap_texels(const Frame *frame);
int frame_detail_lines(const Frame *frame);
View frame_cull_view(const Frame *frame);
mat4s frame_projection(const Frame *frame, const Camera *camera);
// A metre. It thins as the camera climbs.
float frame_haze(const Frame *frame, const SkySettings *sky);
// Fills the uniform block and binds it.
void frame_upload(Gpu *gpu, Buffer *block, const Frame *frame, const Settings *settings);
