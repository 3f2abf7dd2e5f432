// The frame: the order of the passes, and the one function that serves window, capture and
// benchmark. It needs a current OpenGL 4.3 context with glad loaded.
#pragma once
#include "demo/render/shader_files.h"
#include "demo/render/stats.h"
#include "demo/world/camera.h"
#include "demo/world/world.h"

#include <sward/sward.h>

typedef struct Renderer Renderer;
typedef struct Player Player;

// What to draw. The picture depends on this and the world alone.
typedef struct {
    Camera camera;
    Camera cull_camera;   // read only under debug.freeze_cull
    float detail_lag;     // metres: otherwise, culling and detail are as from this far behind
    double time;          // seconds
    int width, height;    // pixels
    float density_cut;    // 0 to 1: a share of the blades to drop, on top of the settings
    float shadow_cut;     // 0 to 0.9: likewise, of the side of the shadow map
    int detail_lines;     // if over `height`, detail is chosen as for a picture this tall
    int max_samples;      // caps render.msaa; 0 is no cap
    const Player *player; // the user on foot, or NULL
    bool time_passes;     // slows a software rasteriser, which must finish each pass to time it
} Shot;

// Shaders come from `shader_folder`, or from the binary if it is NULL. Returns NULL on failure.
Renderer *renderer_create(const World *world, const char *shader_folder, Error *error);
// Call after each world_update(), with what that rebuilt.
bool renderer_update(Renderer *renderer, const World *world, Rebuild rebuilt, Error *error);
// Call before drawing a shot with a player, who needs more shaders. On failure nothing changes.
bool renderer_add_player(Renderer *renderer, const World *world, Error *error);
// On failure the shaders in use stay.
bool renderer_reload_shaders(Renderer *renderer, const World *world, Error *error);
// With every shader file that has been asked for.
const ShaderFolder *renderer_shader_folder(const Renderer *renderer);
Sward *renderer_grass(const Renderer *renderer);
void renderer_destroy(Renderer *renderer);

// Leaves the picture in the bound GL_READ_FRAMEBUFFER: RGBA8, sRGB-encoded, bottom row first, with
// no meaning in alpha. Fails only if the driver has no room for it.
bool renderer_draw(Renderer *renderer, const World *world, const Shot *shot, Error *error);

// Never waits, so the GPU's counts and times are a few frames old.
FrameStats renderer_recent_stats(Renderer *renderer);
// These two wait for the last frame.
FrameStats renderer_final_stats(Renderer *renderer);
// The blades that it drew, in drawing order. Release with free().
DrawnBlade *renderer_read_blades(Renderer *renderer, size_t *count);
