// Presses one mark into one level of the trample map, or wipes one page of it, for each work group.
#include "grass/lib/trample_map.glsl"

layout(local_size_x = 8, local_size_y = 8) in;
layout(r32ui, binding = 0) uniform uimage2D map;
layout(std430, binding = STORAGE_BATCHES) readonly buffer Stamps {
    Stamp stamps[];
};

vec2 from_segment(vec2 point, vec2 start, vec2 end) {
    vec2 span = end - start;
    return point - start - span * saturate(dot(point - start, span) / (dot(span, span) + 1e-9));
}

// Metres outside a right foot's print: heel, the arch's outer edge, and the ball of the foot with
// the toes. X runs from the heel to the toe and Y to the right.
float outside_sole(vec2 point) {
    float heel = length(from_segment(point, vec2(0.04, 0.0), vec2(0.06, 0.0))) - 0.046;
    float arch = length(from_segment(point, vec2(0.06, 0.008), vec2(0.18, 0.02))) - 0.034;
    float ball = length(from_segment(point, vec2(0.19, 0.006), vec2(0.245, -0.006))) - 0.062;
    return min(heel, min(arch, ball));
}

// The texel's value for this point, or 0 where the mark does not reach.
uint pressed(Stamp stamp, vec2 xz, float texel_size) {
    vec2 forward = safe_normalize(vec3(stamp.to - stamp.from, 0.0)).xy, offset = xz - stamp.from;
    vec2 aside = from_segment(xz, stamp.from, stamp.to);
    vec2 on_foot = vec2(dot(offset, forward), stamp.foot * dot(offset, vec2(-forward.y, forward.x)));
    float outside = stamp.foot != 0.0 ? outside_sole(on_foot) : length(aside) - stamp.radius;

    // A mark narrower than a texel is spread over it, and lighter for that.
    float pressure = stamp.pressure * saturate((0.5 * texel_size - outside) / stamp.softness) *
                     min(sqrt(2.0 * stamp.radius / texel_size), 1.0);
    if (pressure <= 0.0) return 0u;
    vec2 lie = safe_normalize(vec3(forward + aside * (0.6 / stamp.radius) * (1.0 - 0.7 * abs(stamp.foot)), 0.0)).xy;
    uvec2 nibbles = uvec2(7.0 * lie + 7.5);
    return uint(stamp.tick - int((1.0 - pressure) * trample.recovery)) << 8u | nibbles.y << 4u | nibbles.x;
}

void main() {
    Stamp stamp = stamps[gl_WorkGroupID.x];
    float texel_size = 1.0 / trample_scale(stamp.level);
    for (int y = stamp.top + int(gl_LocalInvocationID.y); y < stamp.bottom; y += 8)
        for (int x = stamp.left + int(gl_LocalInvocationID.x); x < stamp.right; x += 8) {
            ivec2 address = trample_address(ivec2(x, y), stamp.level);
            if (VARIANT == TRAMPLE_WIPE) {
                imageStore(map, address, uvec4(0u));
            } else {
                uint value = pressed(stamp, (vec2(x, y) + 0.5) * texel_size, texel_size);
                if (value != 0u) imageAtomicMax(map, address, value);
            }
        }
}
