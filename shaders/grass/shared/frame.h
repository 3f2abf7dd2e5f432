// Everything that the shaders know of a view.
//
// They work in LOCAL SPACE: the world less an anchor near the eye, so floats are precise however
// large the world is. Whatever repeats over the world is given the phase that it has at the anchor.
// Eye space is local space less the eye. Colours are linear, except that an albedo is held as its
// square root, which fits in a byte and blends as the eye expects.
#ifndef GRASS_SHARED_FRAME_H
#define GRASS_SHARED_FRAME_H
#include "grass/shared/choices.h"
#include "grass/shared/wind.h"

// How a camera sees a point. Under perspective that is along the way from the eye to it. An
// orthographic camera sees every point along one way, and as if from one distance.
SHARED_STRUCT(SightUniforms) {
    Float3 eye;
    float perspective; // 1 or 0
    Float3 fixed_way;  // zero under perspective
    float pixel_angle; // metres that a pixel spans for each metre of distance
};

// What is known only as the grass is drawn.
SHARED_STRUCT(TargetUniforms) {
    int samples;
    float linear; // 1 if pixels average light, and 0 if they average what the screen shows
    Float2 unused;
};

SHARED_STRUCT(ViewUniforms) {
    Float4x4 clip_from_eye, previous_clip_from_eye;
    SightUniforms sight;
    Float3 host_origin; // of the space that hooks work in
    int debug_view;     // a DebugView
    Float2 jitter_motion;
    Uint features; // for text that was not compiled for them
    float unused;
};

// Culling and detail can each follow a camera of their own.
SHARED_STRUCT(DetailUniforms) {
    Float4 sides[4]; // frustum planes, facing inwards; zero when not culling
    SightUniforms sight;
    Float3 forward;
    float draw_distance;
    Float3 horizon_eye;
    float ring_growth;       // of the horizon; 0 when it hides nothing
    float thinning_distance; // where thinning starts
    float density_scale;
    float widest_angle;      // widening stops at this width for each metre of distance; 0 for none
    float far_distance;      // where a blade one metre long becomes one triangle
    float fine_distance;     // where it gives up its smooth curve
    float contrast_distance; // where blades start to fade towards their average colour
    float plant_reach;       // metres sideways from the root
    float head_ranks;        // plants with heads are all in this first share of a tile's points
    float cap_distance;      // where grass.max_blades starts to thin the field
    float survey_height;     // metres that the survey's slices span
    float unused_a, unused_b;
};

SHARED_STRUCT(GrassUniforms) {
    Float3 root_albedo;
    float height;
    Float3 albedo;
    float height_variation;
    Float3 dry_albedo;
    float width;
    float lean, curve, colour_variation;
    float tile_size;
    float tile_points; // how many the density asks for
    Uint seed;
    float leaf_area;   // over each square metre of ground
    float blade_width; // the same as `width`, but for a tuft that of one of its blades
    float clump_size, clump_height, clump_power, clump_lower_limit;
    float clump_density, clump_colour, clump_facing, clump_pull;
    float patch_size, dryness;
    float thatch_size;                             // metres from one repeat to the next
    float immersion;                               // of the eye: 0 above the grass, 1 on the ground
    Float2 clump_phase, patch_phase, thatch_phase; // in repeats of their textures
    int anchor_tile_x, anchor_tile_z;
    float max_slope; // as a share of 90 degrees
    float min_altitude, max_altitude;
    float shadow_height; // metres: the mean height, counting the other plants
    Float3 tuft_scale;   // brings the average of the tuft's base colour to 1
    float unused_b;
    Float2 fleck_phase, unused_c;
};

SHARED_STRUCT(PlantUniforms) {
    Float3 albedo;
    float share;
    Float3 head_albedo;
    float patchiness;
    float height, width, head_size;
    int head;          // a PlantHead
    Float2 speck_size; // metres across and up of the patch that a head fills
    Float2 unused;
};

SHARED_STRUCT(LightUniforms) {
    Float3 to_sun;
    float wrap;
    Float3 sun;
    float occlusion;
    Float3 opposite; // the two tints, scaled to the sun's brightness
    float translucency;
    Float3 shadow;
    float sheen;
    Float3 ambient;
    float roundness; // the tangent of the angle
    Float3 fog_colour;
    float fog_density; // a metre
    Float3 fog_glow;
    float exposure;
    Float3 unused;
    float grass_shadow;
};

SHARED_STRUCT(FrameUniforms) {
    ViewUniforms view;
    DetailUniforms detail;
    GrassUniforms grass;
    PlantUniforms plants[MAX_PLANTS];
    WindUniforms wind, previous_wind;
    LightUniforms light;
    TargetUniforms target;
};

// One piece of ground.
SHARED_STRUCT(GroundUniforms) {
    Float3 centre;
    int clearance_side; // texels along a page
    Float2 size;
    Float2 low, high; // its corners. It has the roots from `low` up to, but not on, `high`
    Float2 extent;    // round the centre, outside which nothing grows
    // Metres from one edge of each map's texels to the other.
    Float2 slopes_span, density_span, height_span, colour_span, lean_span;
    Uint first_batch, end_batch;
};
#endif
