// Sky, sun, clouds, and the far country that keeps the terrain's edge from being the world's.
#include "lib/atmosphere.glsl"
#include "lib/noise.glsl"

in vec3 ray;
flat in vec3 land;
layout(location = 0) out vec4 pixel;

const float SUN_RADIUS = 0.012; // radians: larger than life, as the eye remembers it

vec3 clear_sky(vec3 direction) {
    float low = 1.0 / (1.0 + 7.0 * max(direction.y, 0.0)), halo = sun_halo(direction);
    vec3 colour = square(mix(sqrt(frame.light.zenith), sqrt(frame.light.horizon), low * 1.14 - 0.14));
    colour += frame.light.glow * halo * mix(0.25 + 0.5 * halo, 1.0, low * low);

    float from_sun = distance(direction, frame.light.to_sun);
    float disc = saturate((SUN_RADIUS - from_sun) / frame.view.pixel_angle + 0.5);
    return colour + frame.light.sun * (12.0 * disc + 1.5 / (1.0 + square(from_sun / (2.0 * SUN_RADIUS))));
}

vec3 add_clouds(vec3 sky, vec3 direction) {
    // A layer that curves down to the horizon.
    vec2 uv = direction.xz * (0.06 / (abs(direction.y) + 0.2)) - frame.wind.sky_scroll;
    vec4 fine = textureLod(noise_map, 3.0 * uv, 0.0);
    float billows = 0.22 * (fine.r - 0.5) + 0.1 * (fine.g - 0.5);
    float threshold = 1.05 - 1.25 * frame.light.clouds - billows;
    float density = textureLod(noise_map, uv, 0.0).r - threshold;
    // A cloud's near edge shows its lit top and its far edge its shaded base, and either is brighter
    // where there is less cloud between it and the sun.
    vec2 lightward = 0.005 * frame.light.to_sun.xz - 0.011 * direction.xz;
    float screened = textureLod(noise_map, uv + lightward, 0.0).r - threshold - 1.6 * billows;
    float lit = 1.0 / (1.0 + 9.0 * square(max(screened + 0.6 * density + 0.05, 0.0)));

    vec3 cloud = mix(frame.light.cloud_shade, frame.light.cloud_lit, lit * lit);
    cloud += frame.light.glow * sun_halo(direction) * (0.25 + 1.5 * lit * lit);
    float opacity = square(smoothstep(-0.05, 0.25, density)) * smoothstep(0.0, 0.2, direction.y);
    return mix(sky, cloud, opacity);
}

vec3 add_country(vec3 sky, vec3 direction) {
    vec3 haze = haze_colour(direction);
    vec2 bearing = direction.xz * inversesqrt(dot(direction.xz, direction.xz) + 1e-8);
    vec4 noise = textureLod(noise_map, 0.5 + 0.13 * bearing, 0.0);
    vec3 skylines = mix(noise.gba, vec3(noise.r, 1.0 - noise.r, noise.r), vec3(0.82, 0.8, 0.6));
    // Air scatters blue into a dark hill well before it whitens it.
    vec3 far_hill = 0.3 * land + 0.3 * frame.light.zenith;
    for (int ridge = 0; ridge < 3; ridge++) {
        float top = frame.light.ridges * (0.15 + 0.85 * skylines[ridge]) * (1.0 - 0.3 * float(ridge));
        float clarity = exp(-frame.light.haze * (1900.0 - 550.0 * float(ridge)));
        clarity *= 0.65 + 0.35 * saturate(direction.y / (top + 1e-5)); // mist gathers at its foot
        sky = mix(sky, mix(haze, far_hill, clarity), saturate((top - direction.y) / frame.view.pixel_angle));
    }
    float edge = 0.5 * max(frame.ground.size.x, frame.ground.size.y);
    float away = max(frame.view.eye.y - frame.ground.lowest, 1.0) / max(-direction.y, 1e-5);
    return mix(sky, land, exp(-frame.light.haze * max(away, edge)) * smoothstep(0.0, 0.08, -direction.y));
}

void main() {
    vec3 direction = normalize(ray);
    vec3 colour = add_country(add_clouds(clear_sky(direction), direction), direction);
    // Half a step of noise either way hides the bands of an 8-bit gradient.
    float dither = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    pixel = vec4(tone_map(colour) + dither / 255.0, 1.0);
}
