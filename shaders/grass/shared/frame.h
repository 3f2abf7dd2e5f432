// Everything that shaders know of the frame. Eye space is world space less the camera's position.
// Colours are linear, except that an albedo is held as its square root, in which blends and
// averages come out nearly as they do on screen.
#ifndef SHARED_FRAME_H
#define SHARED_FRAME_H
#include "common/types.h"

SHARED_STRUCT(ViewUniforms) {
    Float4x4 clip_from_eye;
    Float3 eye;
    float pixel_angle; // metres that a pixel spans for each metre of distance
    Float3 right;      // these two reach the picture's edges, one metre ahead
    float exposure;
    Float3 up;
    int debug_view;
    Float3 forward;
    int samples;
};

// Culling and detail follow a camera of their own, which can be frozen.
SHARED_STRUCT(DetailUniforms) {
    Float4 sides[4]; // frustum planes through the eye, facing inwards; zero when not culling
    Float3 eye;
    float pixel_angle;
    Float3 forward;
    float draw_distance;
    float thinning_distance; // where thinning starts
    float density_scale;
    float widest_angle;      // widening stops at this width for each metre of distance; 0 for none
    float far_distance;      // where a blade one metre long becomes one triangle
    float fine_distance;     // where it gives up its smooth curve
    float contrast_distance; // where blades start to fade towards their average colour
    float ring_growth;       // of the horizon; 0 when it hides nothing
    float plant_reach;       // metres sideways from the root
    float grain_distance;    // where the ground's finest noise has faded out
    float head_ranks;        // plants with heads are all in this first share of a tile's points
    float cap_distance;      // where grass.max_blades starts to thin the field
    int clearance_side;      // texels along a page
};

SHARED_STRUCT(GroundUniforms) {
    Float2 size;
    Float2 spacing; // of the heightfield's samples
    Float2 extent;  // within which grass grows
    // Of each map: see cover_span() in src/io/scene/cover.h.
    Float2 density_span, height_span, colour_span, lean_span, lightmap_span;
    Float3 soil_albedo;
    float lowest;
    Float3 rock_albedo;
    float max_slope; // as a share of 90 degrees
    Float3 line_albedo;
    float line_width;
    Float2 pitch_size;
    float min_altitude, max_altitude;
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
    float leaf_area; // over each square metre of ground
    float scatter;   // the mean square of the sine of the blades' own lean
    float clump_size, clump_height, clump_power, clump_lower_limit;
    float clump_density, clump_colour, clump_facing, clump_pull;
    float patch_size, dryness;
    float upright;   // the cosine of the average bend
    float immersion; // of the eye: 0 above the grass, 1 on the ground
};

SHARED_STRUCT(PlantUniforms) {
    Float3 albedo;
    float share;
    Float3 head_albedo;
    float patchiness;
    float height, width, head_size;
    int head; // a PlantHead
    Float3 unused;
    float head_weight; // in the far field's colour, where a blade has 1
};

SHARED_STRUCT(WindUniforms) {
    Float4 front_weights; // blend the gust texture's channels into fronts that face the heading
    Float2 heading;
    Float2 gust_scroll; // in repeats of the texture, as is the next
    Float2 cloud_scroll;
    float gust_scale;     // repeats a metre
    float gust;           // radians
    float sway, big_sway; // radians
    float sway_scale;     // turns a metre
    float colour_shift;
    float sway_phase, big_sway_phase; // turns
    float strength;
    float cloud_scale; // repeats a metre
    Float2 sky_scroll;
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
    Float3 zenith;
    float haze; // a metre
    Float3 horizon;
    float ridges; // radians
    Float3 glow;
    float clouds;
    Float3 cloud_lit;
    float cloud_shadow;
    Float3 cloud_shade;
    float lightmap_blend;
    Float2 lightmap_texel; // one over the texture's size, if it has windows
    float lightmap_side;   // texels, of the part that covers the whole terrain
    float light_windows;   // how many
};

SHARED_STRUCT(FrameUniforms) {
    ViewUniforms view;
    DetailUniforms detail;
    GroundUniforms ground;
    GrassUniforms grass;
    PlantUniforms plants[3];
    WindUniforms wind;
    LightUniforms light;
};
SHARED_SIZE(FrameUniforms, 992)

#endif
