// Sward: GPU-driven grass for OpenGL 4.3. This header is the manual.
//
//     Sward *sward = sward_create(&(SwardDesc){.load_gl = glfwGetProcAddress}, &error);
//     sward_add_ground(sward, &(SwardGroundDesc){.size = {64, 64}});
//
//     // Each frame, with your framebuffer bound:
//     sward_begin_frame(sward, seconds);
//     sward_set_view(sward, &view); // your matrices
//     sward_draw(sward, SWARD_DISPLAY);
//
// UNITS. Metres, seconds and radians, with Y up, except that settings take degrees. Colours are
// linear unless they say sRGB. Places in the world are doubles, and the grass is as steady 100 km
// from the origin as on it.
//
// MEMORY. Whatever you pass in is copied before the call returns.
//
// ERRORS. A call that fails returns false or NULL, and sward_error() says why. The Sward stays
// usable. Nothing here prints or exits.
//
// OPENGL. Call from one thread, with the context that you created it in current. Sward works
// whatever state it finds, and puts back all that it changes, except:
//   - Texture units 32 to 47 and uniform buffer bindings 32 to 35 are Sward's. Leave them alone
//     between sward_set_view() and your last draw that uses sward_glsl().
//   - After it allocates on the GPU it calls glGetError(), which clears an error of yours.
#ifndef SWARD_SWARD_H
#define SWARD_SWARD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(SWARD_EXPORTS) && defined(_WIN32)
#define SWARD_API __declspec(dllexport)
#elif defined(SWARD_EXPORTS)
#define SWARD_API __attribute__((visibility("default")))
#else
#define SWARD_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// ---- Starting and stopping ----------------------------------------------------------------------

// One field of grass: its settings, wind, shaders, and any number of pieces of ground.
typedef struct Sward Sward;

typedef enum {
    SWARD_OK,
    SWARD_BAD_INPUT,
    SWARD_OUT_OF_MEMORY,
    SWARD_SYSTEM_FAILED // the driver is too old or has no room, or a file could not be read
} SwardStatus;

typedef struct {
    SwardStatus status;
    char message[2048];
} SwardError;

// Give both functions or neither. They are called from your calling thread alone.
typedef struct {
    void *(*allocate)(void *user, size_t bytes); // aligned as by malloc(); may return NULL
    void (*release)(void *user, void *block);
} SwardAllocator;

// The steps of a frame, for a profiler. The first two are the CPU's work.
typedef enum {
    SWARD_PASS_GATHER,
    SWARD_PASS_OCCLUSION,
    SWARD_PASS_PRESS,
    SWARD_PASS_CULL,
    SWARD_PASS_DRAW
} SwardPass;

typedef void (*SwardGlFunction)(void);
typedef SwardGlFunction (*SwardGlLoader)(const char *name);
typedef void SwardJob(void *job_data, int index);

// Only `load_gl` is needed.
typedef struct {
    SwardGlLoader load_gl; // glfwGetProcAddress, or (SwardGlLoader)SDL_GL_GetProcAddress
    void *user;            // handed to each of these functions
    SwardAllocator allocator;
    // Lends Sward your threads while it builds ground. Call job(job_data, i) for each i below
    // `count`, in any order, and return when all are done.
    void (*parallel_for)(void *user, SwardJob *job, void *job_data, int count);
    // Called as each step ends. A step can come more than once.
    void (*pass_done)(void *user, SwardPass pass);
    // For editing shaders as you run. Return the text of a file under shaders/, such as
    // "grass/blade.vert", or NULL if there is none. It must last until Sward's call returns.
    const char *(*read_shader)(void *user, const char *name);
} SwardDesc;

// Returns NULL on failure, and fills in `error` if that is not NULL.
SWARD_API Sward *sward_create(const SwardDesc *desc, SwardError *error);
// Also removes its ground. NULL is allowed.
SWARD_API void sward_destroy(Sward *sward);
// Of the last call that failed.
SWARD_API const SwardError *sward_error(const Sward *sward);

// ---- The look -----------------------------------------------------------------------------------

// Settings have the names, ranges and defaults of a scene file's [grass], [plant1] to [plant3],
// [tuft], [clump], [wind], [light], [trample], [lod] and [cull], less those that name files:
// see settings.md. There are also "scene.seed" and "debug.view".
//
//     sward_set(sward, "grass.color", "#6b8a3a");
//     sward_set_number(sward, "grass.height", 0.8);
//
// Most changes cost nothing. Density, seed, the limits of slope and altitude, and a tuft's size
// plant all the ground again, and a change to the plants has a few thousand drawn, to measure the
// far field. To load a whole scene file, see <sward/io.h>.
SWARD_API bool sward_set(Sward *sward, const char *name, const char *value);
SWARD_API bool sward_set_number(Sward *sward, const char *name, double value);

typedef struct {
    float to_sun[3];    // of any length
    float sun[3];       // what a white, matt surface that faces the sun sends back
    float sky[3];       // the same for the whole sky, on open ground
    float fog_color[3]; // what far things fade to
    float fog_glow[3];  // added to that towards the sun
    float fog_density;  // a metre. Of a thing, exp(-fog_density * distance from the eye) is left
    float exposure;     // multiplies the light for SWARD_DISPLAY
} SwardLight;

// A clear afternoon. It is the light until you set another.
SWARD_API SwardLight sward_default_light(void);
SWARD_API bool sward_set_light(Sward *sward, const SwardLight *light);

// Four bytes a pixel, with the top row first.
typedef struct {
    const uint8_t *pixels; // NULL for none
    int width, height;
} SwardPicture;

// The card of "grass.shape" = "tuft", with its roots at the bottom. The outline is `alpha`'s
// transparency or its red, or else `color`'s transparency. With none the built-in card fills in.
typedef struct {
    SwardPicture color; // sRGB. It tints "grass.color", which mid grey leaves as it is
    SwardPicture alpha;
    SwardPicture normal; // tangent space, green up
} SwardTuft;

SWARD_API bool sward_set_tuft(Sward *sward, const SwardTuft *tuft);

// ---- The ground ---------------------------------------------------------------------------------

// A rectangle of terrain that grass grows on. You draw the terrain itself. Pieces must not overlap.
// Where two touch and agree on the samples along their edge, there is no seam.
typedef struct SwardGround SwardGround;

typedef enum {
    SWARD_DENSITY, // 1 byte: 0 is bare, 255 is "grass.density"
    SWARD_HEIGHT,  // 1 byte: 255 is "grass.height". Lower it to mow
    SWARD_COLOR,   // 4 bytes: sRGB, and how far that replaces "grass.color"
    SWARD_LEAN,    // 2 bytes: the way that blades lie along X and Z. 128 is none, 255 a radian
    SWARD_MASK_COUNT
} SwardMaskKind;

// Like the heights, a mask runs row by row from -Z, and each row from -X. It has its own size.
typedef struct {
    const uint8_t *texels; // NULL for the same everywhere
    int columns, rows;
    // Zeros put its outer texels on the piece's edges, which is what joins it to its neighbours'.
    // Otherwise: the metres along X and Z that it covers as a picture would, round the centre.
    // Nothing grows outside a density mask.
    float span[2];
} SwardMask;

typedef struct {
    double center[3];
    double size[2]; // along X and Z
    // Above center[1]; NULL for level ground. The outer samples lie on the edges. Each cell is two
    // triangles, split from its +X corner to its +Z corner.
    const float *heights;
    int columns, rows;
    SwardMask masks[SWARD_MASK_COUNT];
} SwardGroundDesc;

SWARD_API SwardGround *sward_add_ground(Sward *sward, const SwardGroundDesc *desc);
SWARD_API void sward_remove_ground(Sward *sward, SwardGround *ground);

// Samples of the heights, or texels of a mask.
typedef struct {
    int column, row, columns, rows;
    int stride; // from one row of your array to the next, in the same units; 0 is `columns`
} SwardRegion;

// These dig, mow and paint, at a cost that follows the region. The pointer is to its first sample.
SWARD_API bool sward_write_heights(Sward *sward, SwardGround *ground, SwardRegion region,
                                   const float *heights);
SWARD_API bool sward_write_mask(Sward *sward, SwardGround *ground, SwardMaskKind kind,
                                SwardRegion region, const uint8_t *texels);
// Adds, replaces or removes a whole mask.
SWARD_API bool sward_set_mask(Sward *sward, SwardGround *ground, SwardMaskKind kind,
                              const SwardMask *mask);

// Keeps grass out of rocks and houses, and cuts it to fit under overhangs. `corners` holds X, Y and
// Z from the piece's centre, for three corners a triangle, anticlockwise from outside. They replace
// any given before.
SWARD_API bool sward_set_solids(Sward *sward, SwardGround *ground, const float *corners,
                                size_t triangle_count);

// ---- Each frame ---------------------------------------------------------------------------------

// Call once a frame, before its views. The wind depends on this time and the settings alone.
// Going back in time forgets the presses that were made after it.
SWARD_API bool sward_begin_frame(Sward *sward, double time);

// Matrices are column by column, as glUniformMatrix4fv() takes them. The projection may be
// perspective or orthographic, right- or left-handed, off-centre, jittered, infinite or reversed in
// Z: Sward reads all that from it. An orthographic view is taken to look down, or if it is level,
// along its -Z.
typedef struct {
    float view[16]; // from YOUR SPACE, which is the world less `origin`. It does not scale
    float projection[16];
    double origin[3]; // leave it zero, or keep it near the eye in a large world
    int height;       // pixels; 0 is that of the current viewport
    float jitter[2];  // the projection's shift in NDC, which motion vectors leave out
} SwardCamera;

// Only `camera` is needed. A NULL camera is the same as `camera`.
typedef struct {
    SwardCamera camera;
    // Chooses which blades there are, and their shapes. It needs its `height`. For a shadow map
    // give the player's camera, so that shadows come from the blades on screen, and thin out with
    // them. An orthographic camera gets the detail of a 50 degree lens that shows as much.
    const SwardCamera *detail;
    const SwardCamera *cull;     // blades that it cannot see are left out
    const SwardCamera *previous; // last frame's, for motion vectors
    // Pixels by which your terrain's levels of detail may stray from the heights: see `root` below.
    float ground_error;
    // Thinned grass keeps the field's average light. Set this if your MSAA resolve or TAA tone-maps
    // samples before it averages them, and it keeps the average of what they show instead.
    bool averages_tone_mapped;
} SwardView;

// Chooses the grass for a view. A frame may have any number.
SWARD_API bool sward_set_view(Sward *sward, const SwardView *view);

typedef enum {
    // Lit, fogged, tone-mapped and gamma-encoded, for a window or an RGBA8 target. It is drawn with
    // GL_FRAMEBUFFER_SRGB off, and the others with it on.
    SWARD_DISPLAY,
    SWARD_LINEAR, // lit and fogged, for a floating-point target
    // Unlit, to as many of these draw buffers as you have. 0: albedo, and in alpha the share of the
    // sky that reaches it. 1: the normal, as 0.5 + 0.5 * n. 2, which must be floating-point: the
    // motion since the last frame, in texture coordinates, as now less then.
    SWARD_GBUFFER,
    SWARD_DEPTH // depth alone. Your polygon offset and depth clamp apply
} SwardOutput;

// Draws all the grass of the view into the bound framebuffer, which needs a depth buffer. Your
// viewport, scissor, stencil test, depth range and clip control apply; the depth test is Sward's
// own. With MSAA the edges are smooth. Draw it before your terrain, most of which it hides. It may
// be called again, for another output. With no ground at all it fails.
SWARD_API bool sward_draw(Sward *sward, SwardOutput output);

// Does now what the next draw would: plants the ground and compiles the shaders. Call it while
// loading, to spare the first frame, and to take up new text from `read_shader`. If that text is
// broken, the shaders in use stay.
SWARD_API bool sward_prepare(Sward *sward, SwardOutput output);

// ---- The far field on your terrain --------------------------------------------------------------
//
// Far blades thin out, and the ground must paint those that are left out. In your terrain's
// fragment shader, put the text of sward_glsl(sward, SWARD_GLSL_FIELD) after #version 430, and:
//
//     color = sward_cover(color, place); // linear, before fog; `place` is in your space
//
// Call sward_bind_ground() before you draw each piece. The text uses eleven samplers. It has your
// shadow and paint hooks in it, so bind what they read, and call them too if you like. It also
// declares:
//
//     vec3 sward_fog(vec3 color, vec3 place);
//     vec3 sward_display(vec3 color);                // the tone curve of SWARD_DISPLAY
//     vec3 sward_diffuse(float n_dot_l, vec2 light); // `light` is as from the shadow hook
//     vec3 sward_distant(vec3 to_eye, vec2 light);   // level grass from far away
//
//     float sward_showing(vec3 place);               // near 0 where blades hide the ground
//     vec3 sward_thatch(vec3 place); // a pixel's tint, if you shade such ground at its vertices
//     // The share of the sun that the grass lets by, for a thing `height` metres over the ground.
//     float sward_grass_shadow(vec3 place, float height);
//     SwardField sward_field(vec3 place);            // what sward_cover() is made from
//     vec3 sward_cover(vec3 color, SwardField field);
//     struct SwardField {
//         float coverage;       // how much of your terrain the grass hides
//         vec3 color;           // lit
//         vec4 albedo;          // these two as in SWARD_GBUFFER,
//         vec3 normal;          //   but with the normal from -1 to 1
//         vec3 ground_normal;
//         vec2 light;           // on bare ground: your shadow hook, and the grass's shadow
//         vec4 paint;           // from your hook
//         float dryness;        // 0 to 1, over the lush and dry patches
//     };
//
// Before the text you may #define SWARD_PER_VERTEX, for a stage with no derivatives, or SWARD_FAR,
// which is faster for ground wholly beyond SwardReach.far_field. Past a piece's edge its masks and
// slopes only repeat their edges: lower the global `float sward_mapped` from 1 to 0 there, and they
// give way to plain, level grass.
typedef enum {
    SWARD_GLSL_LIGHT, // the first four functions alone
    SWARD_GLSL_FIELD, // all of it, with your hooks. It changes only when they do
    // Faster, because what is not in use is compiled out. It changes with the settings and masks,
    // and you must then compile your shader again.
    SWARD_GLSL_FIELD_EXACT
} SwardGlsl;

// The text lasts until the next call. Its own names all start with sward_, Sward or SWARD_.
SWARD_API const char *sward_glsl(Sward *sward, SwardGlsl part);
// Call after sward_set_view() and any sward_draw().
SWARD_API bool sward_bind_ground(Sward *sward, const SwardGround *ground);

// ---- Hooks --------------------------------------------------------------------------------------
//
// Your own GLSL, compiled into Sward's shaders. Each hook is text that defines one function, or
// NULL. Their names cannot clash with Sward's. Places are in your space. The first three run in
// compute and vertex shaders, and so sample with textureLod(). They may use five samplers in all,
// and storage blocks from binding 7 up.
typedef struct {
    // For #extension, and what the hooks share. It comes before Sward's text, so give any macros in
    // it names of their own.
    const char *common;
    // vec2 sward_shadow(vec3 place): the shares of the sun and of the sky that arrive, 0 to 1.
    // A blade asks twice, near its root and near its tip. Where the sun's share is 0,
    // "light.shadow_tint" still lights the grass a little.
    const char *shadow;
    // vec4 sward_paint(vec3 place, vec2 blur): a colour, and the share that it covers of a patch
    // `blur` metres along X and Z. For markings that are too sharp for a mask.
    const char *paint;
    // float sward_root(vec3 place): the Y at which your terrain is drawn there, for a terrain with
    // levels of detail. `place` is on the heights that you gave.
    const char *root;
    // void sward_output(SwardPixel pixel): writes your own fragment outputs, which you declare, for
    // any output but SWARD_DEPTH. Put `coverage` in the alpha of output 0.
    //     struct SwardPixel {
    //         vec3 color; // lit and fogged, and linear even for SWARD_DISPLAY
    //         vec4 albedo; vec3 normal; vec2 motion; // as in SwardField and SWARD_GBUFFER
    //         vec3 place; float coverage;
    //     };
    const char *output;
    // Called with each program in use, for you to set those of your uniforms that it has.
    void (*set_uniforms)(void *user, unsigned program);
    void *user; // for that
} SwardHooks;

// A fault in the text is reported, with its line, by each call that needs the shaders, until you
// set hooks that compile.
SWARD_API bool sward_set_hooks(Sward *sward, const SwardHooks *hooks);

// ---- Bodies and footprints ----------------------------------------------------------------------

enum { SWARD_MAX_BODIES = 256 };

// Pushes tall grass aside for as long as it is there.
typedef struct {
    double position[3]; // of its lowest point. Above the tips it moves nothing
    float reach;        // from its middle to where blades stand straight; up to 32
    float velocity[3];
} SwardBody;

// They replace those given before. The first call of this or sward_press() adds to the shaders, so
// make one, with no bodies if need be, before sward_prepare().
SWARD_API bool sward_set_bodies(Sward *sward, const SwardBody *bodies, size_t count);

typedef enum { SWARD_TRACK, SWARD_LEFT_FOOT, SWARD_RIGHT_FOOT } SwardPressShape;

// Lays grass flat, pointing from `from` to `to`. It rises again over "trample.recovery" seconds.
typedef struct {
    SwardPressShape shape;
    double from[2], to[2]; // X and Z. For a foot: heel and toe, which set its size
    float radius;          // of a track
    float pressure;        // above 0, and 1 for flat
    float softness;        // metres at its edge from no pressure to full
} SwardPress;

// `time` is when it was made. One later than the frame's counts as the frame's.
SWARD_API bool sward_press(Sward *sward, const SwardPress *press, double time);
SWARD_API void sward_clear_presses(Sward *sward);

// ---- The wind -----------------------------------------------------------------------------------

typedef struct {
    float bend[2]; // along X and Z, that it adds to a middling blade; 0.5 is a fresh gust
    float gust;    // 0 in a lull, 1 on a gust's front
    // The rest is the same everywhere, for your clouds, rain and leaves.
    float strength;
    float heading[2]; // X and Z of where it blows to; shorter than 1 while it turns
    double travel[2]; // metres that the air has gone since time 0
    double sway;      // turns of the blades' small sway since time 0
} SwardWind;

// At the frame's time, by the very code that moves the blades. It does not touch the GPU.
SWARD_API bool sward_wind_at(Sward *sward, double x, double z, SwardWind *wind);
// Once the wind has been drawn, a change of it eases in over a second or two. This takes up the new
// strength and heading at once. With `restart`, it is as if it had always blown so.
SWARD_API void sward_settle_wind(Sward *sward, bool restart);

// ---- Asking about the view ----------------------------------------------------------------------

typedef struct {
    float blades;    // metres from the eye to the last blade
    float far_field; // to where SWARD_FAR will do, which today is the same
    bool even;       // no bare patch, press or debug view can open it up
    bool bare;       // somewhere the grass may not hide the soil
} SwardReach;

// The last two are known after sward_prepare() too.
SWARD_API SwardReach sward_reach(const Sward *sward);
// Whether hills are sure to hide a box, in your space, from the culling camera. Ask before you
// change anything else: until the next view or draw, nothing is then hidden.
SWARD_API bool sward_is_hidden(Sward *sward, const float low[3], const float high[3]);

typedef struct {
    uint32_t tiles_visible, tiles_drawn;
    uint32_t tiles_hidden; // behind hills; not among the visible
    uint32_t blades_tested, blades_drawn;
    uint64_t blades_dropped; // over "grass.max_blades"
    uint32_t triangles;
    uint32_t presses_stamped; // into the map of crushed grass, for this view
    size_t gpu_bytes;
    size_t ground_bytes; // the part of gpu_bytes that is heights, slopes and crushed grass
} SwardStats;

// Of the last draw if `wait`, which stalls the GPU. Otherwise its counts are a few frames old.
SWARD_API SwardStats sward_stats(Sward *sward, bool wait);

typedef struct {
    double root[3];
    float height, width;
    float bend[2];
} SwardBlade;

// Reads back up to `capacity` of the blades last drawn, and returns how many. It stalls the GPU.
SWARD_API size_t sward_read_blades(Sward *sward, SwardBlade *blades, size_t capacity);

// Where the walk down the quadtree ended: at a node out of view, or a tile dropped or kept.
typedef enum { SWARD_NODE_CULLED, SWARD_TILE_DROPPED, SWARD_TILE_KEPT } SwardNodeFate;
typedef void SwardNodeVisitor(void *user, SwardNodeFate fate, const float low[3],
                              const float high[3]);

// Visits their boxes, in your space, for a debug view. Every tile comes as dropped, and then those
// that were kept come again. Ask straight after the view or a draw.
SWARD_API void sward_visit_nodes(const Sward *sward, SwardNodeVisitor *visit, void *user);

// OpenGL names of textures, to spare you a copy. The first is GL_R32F, and lasts as the piece does.
SWARD_API unsigned sward_heights_texture(const SwardGround *ground);
// Repeating noise: 16 features across in red, and 64 in each other channel. It changes with the
// seed, and is 0 until a view has been set or sward_prepare() called.
SWARD_API unsigned sward_noise_texture(const Sward *sward);

#ifdef __cplusplus
}
#endif
#endif
