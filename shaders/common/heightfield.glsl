// A grid of heights as triangles: the same ones as in src/base/geometry/heightfield.c.
#ifndef COMMON_HEIGHTFIELD
#define COMMON_HEIGHTFIELD

// `xz` is from the centre.
vec2 place_in_samples(sampler2D grid, vec2 size, vec2 xz) {
    vec2 last = vec2(textureSize(grid, 0) - 1);
    return clamp((xz + 0.5 * size) / (size / last), vec2(0.0), last);
}

ivec2 cell_under(sampler2D grid, vec2 place) {
    return min(ivec2(place), textureSize(grid, 0) - 2);
}

// On the surface through every 2^level-th sample. `place` is in samples.
float level_height(sampler2D grid, vec2 place, int level) {
    ivec2 first = cell_under(grid, place) >> level << level;
    ivec2 second = min(first + (1 << level), textureSize(grid, 0) - 1);
    vec2 share = (place - vec2(first)) / vec2(second - first);
    float plus_x = texelFetch(grid, ivec2(second.x, first.y), 0).r;
    float plus_z = texelFetch(grid, ivec2(first.x, second.y), 0).r;
    bool far_half = share.x + share.y > 1.0;
    float corner = texelFetch(grid, far_half ? second : first, 0).r;
    share = far_half ? 1.0 - share.yx : share;
    return corner + (plus_x - corner) * share.x + (plus_z - corner) * share.y;
}
#endif
