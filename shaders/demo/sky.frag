// Sky, sun, clouds, and the far country that keeps the terrain's edge from being the world's.
#include "demo/lib/frame.glsl"

in vec3 ray;
flat in vec3 land, land_below;
flat in float altitude;
flat in vec4 range_feet, range_clarities;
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

// The noise that shapes the clouds above the horizon, and mottles the plain below it.
struct Layer {
    vec2 uv;
    float broad;
    vec4 fine;
};

Layer layer_along(vec3 direction) {
    vec2 on_plain = frame.view.eye.xz + direction.xz * (altitude / max(-direction.y, 0.01));
    // The clouds curve down to the horizon.
    vec2 uv = direction.y < 0.0 ? on_plain / (frame.ground.patch_size * float(NOISE_BROAD_FEATURES))
                                : direction.xz * (0.06 / (abs(direction.y) + 0.2)) - frame.wind.sky_scroll;
    return Layer(uv, textureLod(noise_map, uv, 0.0).r, textureLod(noise_map, 3.0 * uv, 0.0));
}

vec3 add_clouds(vec3 sky, vec3 direction, Layer layer) {
    float billows = 0.22 * (layer.fine.r - 0.5) + 0.1 * (layer.fine.g - 0.5);
    float threshold = 1.05 - 1.25 * frame.light.clouds - billows;
    float density = layer.broad - threshold;
    // A cloud's near edge shows its lit top and its far edge its shaded base, and either is brighter
    // where there is less cloud between it and the sun.
    vec2 lightward = 0.005 * frame.light.to_sun.xz - 0.011 * direction.xz;
    float screened = textureLod(noise_map, layer.uv + lightward, 0.0).r - threshold - 1.6 * billows;
    float lit = 1.0 / (1.0 + 9.0 * square(max(screened + 0.6 * density + 0.05, 0.0)));

    vec3 cloud = mix(frame.light.cloud_shade, frame.light.cloud_lit, lit * lit);
    cloud += frame.light.glow * sun_halo(direction, frame.light.to_sun) * (0.6 + 1.5 * lit * lit);
    float opacity = square(smoothstep(-0.05, 0.25, density)) * smoothstep(0.0, 0.2, direction.y);
    return mix(sky, cloud, opacity);
}

// Four ranges of hills, far to near, on a plain that stretches from the terrain's edge.
vec3 add_country(vec3 sky, vec3 direction, Layer layer) {
    vec3 haze = frame.light.horizon + frame.light.glow * sun_halo(direction, frame.light.to_sun);
    vec2 bearing = direction.xz * inversesqrt(dot(direction.xz, direction.xz) + 1e-8);
    vec4 noise = textureLod(noise_map, 0.5 + 0.13 * bearing, 0.0);
    vec4 skylines = mix(noise.gbag, vec4(noise.r, 1.0 - noise.rr, noise.r), vec4(0.82, 0.8, 0.55, 0.6));
    vec4 tops = frame.light.ridges * (0.15 + 0.85 * skylines) * vec4(1.0, 0.8, 0.62, 0.5) + range_feet;
    for (int range = 0; range < 4; range++) {
        float depth = tops[range] - direction.y;
        // Mist gathers under each crest. Air turns a dark hill blue well before it turns it white.
        float clarity = range_clarities[range] * (1.0 - 0.25 * saturate(depth / (0.4 * frame.light.ridges + 1e-5)));
        vec3 hill = mix(land, 0.25 * land + 0.35 * frame.light.zenith, 1.0 - float(range) / 3.5);
        sky = mix(sky, mix(haze, hill, clarity), saturate(depth / frame.view.pixel_angle));
    }
    float clarity = exp(-frame.light.haze * altitude / max(-direction.y, 1e-5));
    float mottle = (0.55 * layer.broad + 0.25 * layer.fine.r + 0.2 * layer.fine.g - 0.5) * saturate(-12.0 * direction.y);
    vec3 plain = mix(land, land_below, saturate(-3.0 * direction.y)) * (1.0 + mottle * vec3(1.3, 0.8, 0.6));
    return mix(sky, mix(haze, plain, clarity), smoothstep(0.0, 0.03, range_feet.w - direction.y));
}

void main() {
    vec3 direction = normalize(ray);
    Layer layer = layer_along(direction);
    vec3 colour = add_country(add_clouds(clear_sky(direction), direction, layer), direction, layer);
    pixel = vec4(max(colour, 0.0), 1.0);
}
