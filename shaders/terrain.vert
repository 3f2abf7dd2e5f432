// One chunk of the terrain: a grid of samples, ringed by a skirt that hangs from its edge.
#include "lib/ground.glsl"

layout(location = 0) in ivec3 chunk; // a Chunk

out vec3 offset; // from the eye

// Neighbours of two levels differ by at most the sum of their errors, a pixel each.
const float SKIRT_PIXELS = 2.0;

void main() {
    ivec2 in_grid = ivec2(gl_VertexID % CHUNK_GRID, gl_VertexID / CHUNK_GRID) - 1;
    ivec2 in_chunk = clamp(in_grid, 0, CHUNK_CELLS);
    ivec2 at = min((chunk.xy * CHUNK_CELLS + in_chunk) << chunk.z, last_sample());
    vec2 xz = vec2(at) * frame.ground.spacing - 0.5 * frame.ground.size;
    vec3 place = vec3(xz.x, sample_height(at), xz.y);
    if (in_grid != in_chunk)
        place.y -= SKIRT_PIXELS * frame.detail.pixel_angle * distance(place, frame.detail.eye);
    offset = place - frame.view.eye;
    gl_Position = frame.view.clip_from_eye * vec4(offset, 1.0);
}
