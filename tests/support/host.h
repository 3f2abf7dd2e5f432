// A small host of the library, which reaches it through <sward/sward.h> alone. Any failure, GL
// error or GL debug message fails the test.
//
//     Host *host = host_open("wind.strength=0", NULL);
//     host_add(host, host_hills(host, 64, 65, 3));
//     host_use_terrain(host, SWARD_GLSL_FIELD, "", HOST_COVER);
//     SwardCamera camera = host_camera((vec3s){{0, 5, 9}}, (vec3s){{0, 0, 0}});
//     HostPicture picture = host_draw(host, camera, SWARD_DISPLAY);
//     host_close(host);
#pragma once
#include "support/fixture.h"

#include <glad/gl.h>
#include <sward/sward.h>

enum { HOST_WIDTH = 192, HOST_HEIGHT = 108, HOST_MOST_PIECES = 16, HOST_COLOURS = 3 };

// Three RGBA32F draw buffers and a floating-point depth buffer.
typedef struct {
    int width, height, samples;
    GLuint framebuffer, buffers[HOST_COLOURS + 1];
} HostCanvas;

typedef struct {
    SwardGround *ground;
    SwardGroundDesc desc;
} HostPiece;

typedef struct {
    Sward *sward;
    HostCanvas canvas, resolved;
    HostPiece pieces[HOST_MOST_PIECES];
    int piece_count;
    GLuint terrain, vertex_array;
    bool reversed_z; // says what depth to clear to, and how to test the terrain's
    void **owned;
    size_t owned_count;
} Host;

// The bottom row comes first. Where nothing was drawn, the three colours are zero.
typedef struct {
    int width, height;
    vec4s *color, *normal, *motion;
    float *depth;
} HostPicture;

// In order of their roots.
typedef struct {
    SwardBlade *list;
    size_t count;
} HostBlades;

#define assert_sward(host, call) \
    do { \
        if (!(call)) fail_msg("%s: %s", #call, sward_error((host)->sward)->message); \
    } while (0)

// Opens the context, and gives a description with just its loader.
SwardDesc host_desc(void);
// With the library's own defaults.
Host *host_open_with(SwardDesc desc);
// With sparse, broad grass that draws quickly. Each argument is "section.key=value", and the last
// is NULL.
Host *host_open(const char *setting, ...);
void host_set(Host *host, const char *setting, ...) __attribute__((sentinel));
void host_resize(Host *host, int width, int height, int samples);
// Also frees all that the functions below have returned.
void host_close(Host *host);
// Zeros.
void *host_take(Host *host, size_t count, size_t size);

// A square round the origin, with hills that rise and fall by up to `height`.
SwardGroundDesc host_hills(Host *host, double size, int samples, float height);
// Smooth blotches, a few across. Another `variant` gives others.
SwardMask host_mask(Host *host, SwardMaskKind kind, int columns, int rows, int variant);
int host_mask_bytes(SwardMaskKind kind);
// The part that these samples span. Any masks must be of the heights' size.
SwardGroundDesc host_cut(Host *host, SwardGroundDesc whole, SwardRegion samples);
SwardGround *host_add(Host *host, SwardGroundDesc desc);
// As `count` by `count` pieces, which meet at these columns and rows.
void host_add_in_pieces(Host *host, SwardGroundDesc whole, const int *cuts, int count);
void host_remove(Host *host, SwardGround *ground);
void host_remove_all(Host *host);

SwardCamera host_camera_of(mat4s view, mat4s projection);
// A 50 degree lens, of the shape of the first canvas.
mat4s host_lens(void);
mat4s host_look(vec3s eye, vec3s target);
SwardCamera host_camera(vec3s eye, vec3s target);

// Soil, with the far field on it.
#define HOST_COVER "sward_fog(sward_cover(vec3(0.12, 0.08, 0.04), place), place)"
// Has host_draw() draw the terrain too. `color` is a GLSL expression for the linear colour at
// `vec3 place`. `before` comes before the library's text.
void host_use_terrain(Host *host, SwardGlsl part, const char *before, const char *color);
GLuint host_program(const char *vertex, const char *fragment);

// The steps of host_draw(). The first binds the canvas.
void host_clear(Host *host);
void host_draw_terrain(Host *host, const SwardCamera *camera, SwardOutput output);
HostPicture host_read(Host *host);
// At the time of the last sward_begin_frame().
HostPicture host_draw(Host *host, SwardCamera camera, SwardOutput output);
HostPicture host_draw_view(Host *host, SwardView view, SwardOutput output);
HostBlades host_blades(Host *host);

// How many pixels differ by more than `tolerance` in red, green or blue. A NaN differs.
int host_differing(HostPicture a, HostPicture b, float tolerance);
// The share of the pixels that were drawn to.
double host_covered(HostPicture picture);
vec3s host_mean(HostPicture picture);
// The blade whose root is within `tolerance` of this one's along X and Z, or NULL.
const SwardBlade *host_find_blade(HostBlades blades, const double root[3], double tolerance);
// How many of either have no like in the other.
size_t host_blades_differing(HostBlades a, HostBlades b, double tolerance);
// Writes NAME.png into the folder $SWARD_PICTURES, if that is set.
void host_save(HostPicture picture, const char *name);
