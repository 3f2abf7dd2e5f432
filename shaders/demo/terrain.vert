// One chunk of the terrain: a grid of samples, ringed by a skirt that hangs from its edge.
#define SWARD_PER_VERTEX
#include "demo/lib/ground.glsl"
#include "demo/lib/ground_colour.glsl"

layout(location = 0) in ivec4 chunk; // a Chunk

invariant gl_Position;
out float gl_ClipDistance[1];
out vec3 offset; // from the eye
centroid out vec3 vertex_shade;

// Ground is veiled where the share of it that shows, times its brightness, is less than this.
const float FAINT = 0.1;
const float OVERLAP = 1e-4; // so that rounding leaves no seam between the two kinds

// Positive where blades hide the ground so well that its detail cannot be seen.
float veil(vec3 place, float cell) {
    float away = distance(place, frame.detail.eye), showing = sward_showing(place - frame.view.eye);
    // The vertices must be close enough together to follow all this.
    return min(FAINT - showing, 0.01 * (3.0 + 0.25 * away - cell));
}

void main() {
    ivec2 in_grid = ivec2(gl_VertexID % CHUNK_GRID, gl_VertexID / CHUNK_GRID) - 1;
    ivec2 in_chunk = clamp(in_grid, 0, CHUNK_CELLS), outside = in_grid - in_chunk;
    ivec2 at = min((chunk.xy * CHUNK_CELLS + in_chunk) << chunk.z, textureSize(heights, 0) - 1);
    vec2 xz = vec2(at) * frame.ground.spacing - 0.5 * frame.ground.size;
    vec3 place = vec3(xz.x, texelFetch(heights, at, 0).r, xz.y);

    // Neighbours of two levels differ by at most the sum of their errors. A skirt that isn't needed
    // has no height, and so no pixels.
    int side = outside.x != 0 ? (outside.x + 1) / 2 : (outside.y + 5) / 2;
    if ((outside.x != 0) != (outside.y != 0) && ((chunk.w >> side) & 1) != 0)
        place.y -= 2.0 * TERRAIN_TOLERANCE_PIXELS * frame.detail.pixel_angle * distance(place, frame.detail.eye);
    offset = place - frame.view.eye;
    gl_Position = frame.view.clip_from_eye * vec4(offset, 1.0);

    float cell = max(frame.ground.spacing.x, frame.ground.spacing.y) * float(1 << chunk.z);
    float veiled = GROUND_IS_FAR || !HAS_EVEN_GRASS ? -1.0 : veil(place, cell);
    gl_ClipDistance[0] = OVERLAP + (VARIANT == GROUND_VEILED ? veiled : -veiled);
    vertex_shade = GROUND_IS_BY_VERTEX ? sqrt(ground_colour(offset)) : vec3(0.0);
}
