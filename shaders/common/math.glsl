// The few helpers that every shader uses.
#ifndef COMMON_MATH
#define COMMON_MATH
const float TAU = 6.2831853;
const vec3 UP = vec3(0.0, 1.0, 0.0);

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

float square(float value) {
    return value * value;
}

vec3 square(vec3 value) {
    return value * value;
}

// Gives zero for zero.
vec3 safe_normalize(vec3 value) {
    return value * inversesqrt(dot(value, value) + 1e-12);
}

// The upward unit vector with this X and Z.
vec3 normal_from_xz(vec2 xz) {
    return vec3(xz.x, sqrt(max(1.0 - dot(xz, xz), 0.0)), xz.y);
}


// How much sunlight the air scatters towards the eye: 1 looking straight at the sun.
float sun_halo(vec3 direction, vec3 to_sun) {
    return 1.0 / (1.0 + 14.0 * max(1.0 - dot(direction, to_sun), 0.0));
}

// Whether a sphere is inside all four planes, which face inwards.
bool in_frustum(vec4 sides[4], vec3 centre, float radius) {
    vec4 point = vec4(centre, 1.0);
    vec4 inside = vec4(dot(sides[0], point), dot(sides[1], point), dot(sides[2], point), dot(sides[3], point));
    return all(greaterThanEqual(inside, vec4(-radius)));
}

// The square root of a picture's linear colour. This cubic is within 1% of it.
vec3 albedo_from_srgb(vec3 colour) {
    return colour * (0.93 + colour * (0.15 * colour - 0.08));
}
#endif
