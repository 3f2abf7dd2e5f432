// One strip of the land past the terrain's edge.
#define SWARD_PER_VERTEX
#define WITHOUT_CLOUDS // the pixels add their shadows
#include "demo/lib/country_colour.glsl"
#include "demo/lib/country_height.glsl"
#include "demo/lib/drawn_ground.glsl"

layout(location = 0) in vec4 strip; // a Strip

invariant gl_Position;
out vec3 offset; // from the eye
centroid out vec3 normal;
centroid out vec3 sunlit, shaded;
flat out vec3 corner_sunlit;

void main() {
    float along = float(gl_VertexID % (STRIP_CELLS + 1)) / float(STRIP_CELLS), row = float(gl_VertexID / (STRIP_CELLS + 1));
    vec2 in_samples = min(strip.xy + (strip.zw - strip.xy) * along, vec2(textureSize(heights, 0) - 1));
    vec2 foot = in_samples * frame.ground.spacing - 0.5 * frame.ground.size, outwards = foot / (0.5 * frame.ground.size);
    float past = row > 1.0 ? row_distance(row, terrain_side()) : 0.0;
    vec2 xz = foot + past * outwards;
    vec3 place = vec3(xz.x, country_height(xz), xz.y);
    normal = country_normal(xz, place.y, 0.5 * (row_distance(max(row, 1.0) + 1.0, terrain_side()) - past));

    if (row <= 1.0) place.y = drawn_height(in_samples);
    corner_sunlit = sunlit = shaded = vec3(0.0);
    if (VARIANT == COUNTRY_BY_VERTEX) {
        Country country = country_at(place - frame.view.eye, normal);
        corner_sunlit = sunlit = country_colour(country, country.light.x);
        shaded = country_colour(country, 0.0);
    }
    // Rounding leaves pinholes along the edge, and this row lies behind them.
    if (row == 0.0) place -= vec3(0.5 * outwards.x, 2.0, 0.5 * outwards.y) * (frame.view.pixel_angle * distance(place, frame.view.eye));
    offset = place - frame.view.eye;
    gl_Position = frame.view.clip_from_eye * vec4(offset, 1.0);
}
