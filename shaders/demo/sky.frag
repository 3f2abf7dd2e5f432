// Sky, sun and clouds.
#include "demo/lib/frame.glsl"

in vec3 ray;
layout(location = 0) out vec4 pixel;

const float SUN_RADIUS = 0.012; // radians: larger than life, as the eye remembers it

vec3 clear_sky(vec3 direction) {
    float low = 1.0 / (1.0 + 7.0 * max(direction.y, 0.0)), halo = sun_halo(direction, frame.light.to_sun);
    vec3 colour = square(mix(sqrt(frame.light.zenith), sqrt(frame.light.horizon), low * 1.14 - 0.14));
    colour += frame.light.glow * halo * mix(0.25 + 0.5 * halo, 1.0, low * low);

    float from_sun = distance(direction, frame.light.to_sun);
    float disc = saturate((SUN_RADIUS - from_sun) / frame.view.pixel_angle + 0.5);
    return colour + frame.light.sun * (12.0 * disc + 1.5 / (1.0 + square(from_sun / (2.0 * SUN_RADIUS))));
}

vec3 add_clouds(vec3 sky, vec3 direction) {
    // The clouds curve down to the horizon.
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
    cloud += frame.light.glow * sun_halo(direction, frame.light.to_sun) * (0.6 + 1.5 * lit * lit);
    float opacity = square(smoothstep(-0.05, 0.25, density)) * smoothstep(0.0, 0.2, direction.y);
    return mix(sky, cloud, opacity);
}

void main() {
    vec3 direction = normalize(ray);
    pixel = vec4(max(add_clouds(clear_sky(direction), direction), 0.0), 1.0);
}
