// Noise that stands upright on the ground, as blades too thin to draw would.
//
// Seen at a slant, an upright blade covers a long streak of the ground behind it. So the noise is
// stretched along the way that the streaks run. Turning or stretching it smoothly would slide it
// over the ground, so it only ever lies in one of a few fixed ways, and fades from one to the next.
#ifndef GRASS_GRAIN
#define GRASS_GRAIN
#include "grass/lib/frame.glsl"

layout(binding = UNIT_FINE_NOISE) uniform sampler2D fine_noise;

float sector_of(vec2 way, float sectors) {
    return atan(way.y, way.x + 1e-9) * (sectors * 2.0 / TAU);
}

vec2 grain_in_sector(vec2 xz, float sector, float sectors, vec2 cell) {
    float angle = fract(sector / sectors) * (0.5 * TAU);
    vec2 along = vec2(cos(angle), sin(angle));
    mat2 axes = mat2(vec2(-along.y, along.x) / cell.x, along / cell.y) / float(FINE_TEXELS);
    // The anchor's share is reduced for one of its steps first, which keeps it exact far from the origin.
    vec2 steps = round(vec2(frame.grass.anchor_tile_x, frame.grass.anchor_tile_z) * (frame.grass.tile_size / ANCHOR_STEP));
    mat2 each_step = mat2(fract(ANCHOR_STEP * axes[0]), fract(ANCHOR_STEP * axes[1]));
    return textureLod(fine_noise, xz * axes + fract(steps * each_step), 0.0).ba;
}

// `cell` is the metres of a streak across and along `way`. Half a turn has `sectors` fixed ways. The
// result averages 0, with a standard deviation of about 1.
float streak_at(vec2 xz, vec2 way, vec2 cell, float sectors) {
    float among = sector_of(way, sectors), first = floor(among), second = among - first;
    float blend = mix(grain_in_sector(xz, first, sectors, cell).x, grain_in_sector(xz, first + 1.0, sectors, cell).x, second);
    // Two unrelated noises cancel in part, which the square root makes up for.
    return (blend - SIGNED_ZERO) * STREAK_SCALE * inversesqrt(1.0 - 2.0 * second * (1.0 - second));
}

// Mostly 0, with bright dots that bring its average to 1. `dither` is as below.
float speck_at(vec2 xz, vec2 way, vec2 cell, float sectors, float dither) {
    return grain_in_sector(xz, floor(sector_of(way, sectors) + dither), sectors, cell).y * float(SPECK_SPACING * SPECK_SPACING);
}

// A power of two, or of its square root. `dither`, from 0 to 1, scatters the places where it steps.
float stepped(float value, float steps_an_octave, float dither) {
    return exp2(floor(log2(value) * steps_an_octave + dither) / steps_an_octave);
}
#endif
