// Soil, and rock where it is steep. For a fragment shader, after the library's field.
#ifndef DEMO_BARE_GROUND
#define DEMO_BARE_GROUND
#include "demo/lib/frame.glsl"
#include "demo/shared/bare_ground.h"

layout(binding = UNIT_BARE_LAYERS) uniform sampler2DArray bare_layers;
layout(binding = UNIT_GROUND_COLOURS) uniform sampler2D ground_colours;

const int LAYER_SOIL = RELIEF_LAYERS, LAYER_ROCK = RELIEF_LAYERS + int(HAS_SOIL_TEXTURE);
// Metres that each relief spans. Rock is its relief at three sizes, one on another.
const float GRIT_METRES = 1.0, CLODS_METRES = 4.7;
const vec3 CRAGS_METRES = vec3(1.6, 9.3, 59.0);

// A place on one of the planes that textures are laid on, and the side of a pixel there. In metres.
struct Laid {
    vec2 at;
    float pixel;
};

struct Surface {
    vec3 albedo; // the square root of it
    vec2 slope;  // along the plane's axes
};

// Ground is mostly seen at a slant, where the longer side of a pixel would blur it too much.
float pixel_side(vec3 place) {
    float across = length(dFdx(place)), up = length(dFdy(place));
    return max(min(across, up), 0.35 * max(across, up)) + 1e-6;
}

vec2 zigzag(vec2 value) {
    return abs(2.0 * fract(value) - 1.0);
}

// Hides the repeat: the plane is cut into winding bands, and each shows the texture from a place of
// its own. After Inigo Quilez's "Texture repetition", with narrow joins so that most pixels read once.
// `scale` is the share of the layer that one repeat takes.
vec4 unrepeated(int layer, vec2 repeats, float scale, float level) {
    const float JOIN = 0.16; // of a band
    vec2 winding = zigzag(repeats * vec2(0.31, 0.27) + 0.6 * zigzag(repeats.yx * vec2(0.19, 0.23)));
    float band = 1.5 * (winding.x + winding.y) + dot(repeats, vec2(0.37, 0.53));
    float share = min(fract(band) / JOIN, 1.0), left = 1.0;
    vec4 sum = vec4(0.0);
    for (band = floor(band); left > 0.0; band -= 1.0) {
        vec2 shift = fract(band * vec2(0.7549, 0.5698));
        sum += share * textureLod(bare_layers, vec3((repeats + shift) * scale, layer), level);
        share = left -= share;
    }
    return sum;
}

// X: brightness, round 1. Y: stoniness. ZW: slope. Seen too close a relief would blur the finer ones
// that lie on it, so there it fades to `least`.
vec4 relief_at(int layer, Laid laid, float metres, float least) {
    float level = log2(laid.pixel * float(RELIEF_TEXELS) / metres);
    // Its smallest mipmaps are all but flat, so far ground does without it.
    float showing = min(clamp(1.1 + 0.33 * level, least, 1.0), 0.5 * (6.0 - level));
    vec4 texel = vec4(0.5, layer == LAYER_CRAGS ? 0.5 : 0.03, 0.5, 0.5);
    if (showing > 0.0)
        texel = mix(texel, unrepeated(layer, laid.at / metres, float(RELIEF_TEXELS) / float(textureSize(bare_layers, 0).x), level), showing);
    return vec4(2.0 * texel.x, texel.y, (2.0 * texel.zw - 1.0) * STEEPEST_RELIEF);
}

vec3 picture_at(int layer, Laid laid, vec2 metres) {
    float level = log2(laid.pixel * float(textureSize(bare_layers, 0).x) / sqrt(metres.x * metres.y));
    return albedo_from_srgb(unrepeated(layer, laid.at / metres, 1.0, level).rgb);
}

vec3 mean_albedo(bool has_picture, int layer, vec3 without_picture) {
    return has_picture ? albedo_from_srgb(textureLod(bare_layers, vec3(0.5, 0.5, layer), 16.0).rgb) : without_picture;
}

Surface soil_at(Laid laid) {
    if (HAS_SOIL_TEXTURE) return Surface(picture_at(LAYER_SOIL, laid, frame.ground.texture_sizes.xy), vec2(0.0));
    vec4 clods = relief_at(LAYER_CLODS, laid, CLODS_METRES, 0.4);
    vec4 grit = relief_at(LAYER_GRIT, laid, GRIT_METRES, 1.0);
    grit = mix(vec4(1.0, 0.0, 0.0, 0.0), grit, frame.ground.soil_relief);
    clods = mix(vec4(1.0, 0.0, 0.4 * clods.zw), clods, frame.ground.soil_relief);
    float lumpy = HAS_PITCH ? 0.3 : 1.0; // a pitch is raked and rolled
    vec3 albedo = mix(frame.ground.soil_albedo, frame.ground.rock_albedo, 0.8 * lumpy * max(grit.y, clods.y));
    return Surface(albedo * grit.x * mix(1.0, clods.x, lumpy), grit.zw * (1.0 - 0.6 * clods.y) + lumpy * clods.zw);
}

Surface rock_at(Laid laid) {
    const vec3 STAIN = vec3(0.14, 0.03, -0.12); // from blue-grey to rust
    Surface rock = Surface(HAS_ROCK_TEXTURE ? picture_at(LAYER_ROCK, laid, frame.ground.texture_sizes.zw) : frame.ground.rock_albedo, vec2(0.0));
    for (int size = HAS_ROCK_TEXTURE ? 2 : 0; size < 3; size++) {
        vec4 crags = relief_at(LAYER_CRAGS, laid, CRAGS_METRES[size], size == 0 ? 1.0 : 0.0);
        rock.albedo *= crags.x + STAIN * (crags.y - 0.5);
        rock.slope += 0.7 * crags.zw;
    }
    return rock;
}

// Rock is laid on from above, from along X or from along Z, whichever it faces. `tilt` is what its
// relief adds to the normal.
vec3 rock_albedo(vec3 place, vec3 normal, float pixel, out vec3 tilt) {
    const float JOIN = 0.08;
    vec3 facing = abs(normal), shares = max(facing - max(facing.x, max(facing.y, facing.z)) + JOIN, 0.0);
    shares /= shares.x + shares.y + shares.z;
    vec3 albedo = tilt = vec3(0.0);
    while (shares.x + shares.y + shares.z > 0.0) {
        vec3 axis = shares.x > 0.0 ? vec3(1.0, 0.0, 0.0) : shares.y > 0.0 ? UP : vec3(0.0, 0.0, 1.0);
        // On a cliff a picture stands upright, and the beds lie level.
        mat2x3 plane = mat2x3(vec3(1.0 - axis.x, 0.0, axis.x), vec3(0.0, axis.y - 1.0, axis.y));
        Surface rock = rock_at(Laid(place * plane, pixel));
        float share = dot(shares, axis);
        albedo += share * rock.albedo;
        tilt -= share * (plane * rock.slope);
        shares *= 1.0 - axis;
    }
    return albedo;
}

// The light from it. `pixel` is from pixel_side().
vec3 shade_bare(vec3 place, float pixel, SwardField field) {
    const float MOTTLE_METRES = 3.0;
    float mottle_level = log2(pixel * float(textureSize(noise_map, 0).x) / (MOTTLE_METRES * float(NOISE_FINE_FEATURES)));
    vec4 mottle = textureLod(noise_map, place.xz / (MOTTLE_METRES * float(NOISE_FINE_FEATURES)), mottle_level) - 0.5;
    vec3 normal = field.ground_normal, albedo = vec3(0.0), tilt = vec3(0.0);

    // Rock breaks through from 30 to 35 degrees, and first where the soil is thin. A pitch has none.
    float steepness = HAS_PITCH ? -1.0 : length(normal.xz) - 0.535 + 0.12 * mottle.r + 0.07 * mottle.g;
    if (steepness < 0.06) {
        Surface soil = soil_at(Laid(place.xz, pixel));
        albedo = soil.albedo * (1.0 + 0.1 * mottle.r + 0.05 * mottle.b);
        tilt = -vec3(soil.slope.x, 0.0, soil.slope.y);
    }
    float rocky = 0.0;
    if (steepness > -0.06) {
        vec3 rock_tilt, rock = rock_albedo(place, normal, pixel, rock_tilt);
        // Soil lies on the ledges.
        rocky = smoothstep(-0.012, 0.012, steepness - clamp(0.1 * dot(rock_tilt, UP - normal * normal.y), -0.045, 0.045));
        albedo = mix(albedo, rock, rocky);
        tilt = mix(tilt, rock_tilt, rocky);
    }
    vec3 tint = vec3(0.9 + 0.2 * field.dryness);
    if (HAS_GROUND_COLOURS) {
        // The map gives the colour, and soil and rock keep their detail.
        vec2 texels = vec2(textureSize(ground_colours, 0)) / frame.ground.colour_map_span;
        vec4 mapped = textureLod(ground_colours, place.xz / frame.ground.colour_map_span + 0.5, log2(pixel * max(texels.x, texels.y)));
        vec3 mean = mix(mean_albedo(HAS_SOIL_TEXTURE, LAYER_SOIL, frame.ground.soil_albedo),
                        mean_albedo(HAS_ROCK_TEXTURE, LAYER_ROCK, frame.ground.rock_albedo), rocky);
        float detail = (dot(albedo, vec3(1.0)) + 0.01) / (dot(mean, vec3(1.0)) + 0.01);
        albedo = mix(albedo * tint, detail * albedo_from_srgb(mapped.rgb / max(mapped.a, 1e-4)), mapped.a);
    } else {
        albedo *= tint;
    }
    vec3 bumped = safe_normalize(normal + tilt - normal * dot(normal, tilt));
    // What faces up sees more of the sky, which gives relief to the shade.
    vec2 light = field.light * vec2(1.0, max(1.0 + 0.9 * (bumped.y - normal.y), 0.2));
    return mix(square(albedo), 0.8 * field.paint.rgb, field.paint.a) * sward_diffuse(1.4 * dot(bumped, frame.light.to_sun) - 0.3, light);
}
#endif
