// The description of a frame that every pass is handed, and its uniform block.
#pragma once
#include "gpu/buffer.h"
#include "grass/field/field.h"
#include "grass/plan/wind.h"
#include "grass/shared/bindings.h"
#include "grass/shared/frame.h"

typedef struct {
    const Settings *settings;
    const Field *field;
    Camera camera;
    Camera cull_camera; // the same, unless the cull is frozen
    float altitude;     // metres from the ground up to the camera
    double time;        // seconds
    WindState wind;
    int width, height, samples;
    int detail_lines;            // if over `height`, detail is chosen as for a picture this tall
    float near_plane, far_plane; // metres
    float density_cut;           // 0 to 1: a share of the blades to drop, on top of the settings
    float shadow_cut;            // 0 to 0.9: likewise, of the side of the shadow map
    vec2s lightmap_span;         // metres, if there is a lightmap
    int light_windows;           // see lightmap.h
} Frame;

// The FEATURE bits that the grass and terrain shaders need for a field.
unsigned field_features(const Field *field, const Settings *settings);
// Texels along X and Z of the baked lightmap, with its windows.
vec2s frame_lightmap_texels(const Frame *frame);
View frame_cull_view(const Frame *frame);
// Fills the uniform block and binds it. `detail` comes from the frame's GrassPlan.
void frame_upload(Gpu *gpu, Buffer *block, const Frame *frame, const DetailUniforms *detail);

static inline Float2 float2(vec2s value) {
    return (Float2){value.x, value.y};
}

static inline Float3 float3(vec3s value) {
    return (Float3){value.x, value.y, value.z};
}

static inline Float4 float4(vec4s value) {
    return (Float4){value.x, value.y, value.z, value.w};
}

static inline Float4x4 float4x4(mat4s value) {
    return (Float4x4){
        {float4(value.col[0]), float4(value.col[1]), float4(value.col[2]), float4(value.col[3])}};
}
