// Stamps one press into one level of the map, or wipes one page of it, for each work group.
#include "common/append.h"
#include "common/math.glsl"
#include "grass/shared/press.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(r32ui, binding = 0) uniform uimage2D map;
layout(std430, binding = STORAGE_BATCHES) readonly buffer Stamps {
    Stamp stamps[];
};

vec2 from_segment(vec2 point, vec2 start, vec2 end) {
    vec2 span = end - start;
    return point - start - span * saturate(dot(point - start, span) / (dot(span, span) + 1e-9));
}

const float SOLE_LENGTH = 0.3; // metres

// Metres outside a right foot's print: heel, the arch's outer edge, and the ball of the foot with
// the toes. X runs from the heel to the toe and Y to the right.
float outside_sole(vec2 point) {
    float heel = length(from_segment(point, vec2(0.04, 0.0), vec2(0.06, 0.0))) - 0.046;
    float arch = length(from_segment(point, vec2(0.06, 0.008), vec2(0.18, 0.02))) - 0.034;
    float ball = length(from_segment(point, vec2(0.19, 0.006), vec2(0.245, -0.006))) - 0.062;
    return min(heel, min(arch, ball));
}

// The texel's value for this point, or 0 where the press does not reach.
uint pressed(Stamp stamp, vec2 xz) {
    float texel_size = stamp.texel_size, foot_scale = max(distance(stamp.from, stamp.to), 1e-3) / SOLE_LENGTH;
    vec2 forward = safe_normalize(vec3(stamp.to - stamp.from, 0.0)).xy, offset = xz - stamp.from;
    vec2 aside = from_segment(xz, stamp.from, stamp.to);
    vec2 on_foot = vec2(dot(offset, forward), stamp.foot * dot(offset, vec2(-forward.y, forward.x)));
    float outside = stamp.foot != 0.0 ? foot_scale * outside_sole(on_foot / foot_scale) : length(aside) - stamp.radius;

    // A press narrower than a texel is spread over it, and lighter for that.
    float pressure = stamp.pressure * saturate((0.5 * texel_size - outside) / stamp.softness) *
                     min(sqrt(2.0 * stamp.radius / texel_size), 1.0);
    if (pressure <= 0.0) return 0u;
    vec2 lie = safe_normalize(vec3(forward + aside * (0.6 / stamp.radius) * (1.0 - 0.7 * abs(stamp.foot)), 0.0)).xy;
    uvec2 nibbles = uvec2(7.0 * lie + 7.5);
    return uint(stamp.tick - int((1.0 - pressure) * stamp.recovery)) << 8u | nibbles.y << 4u | nibbles.x;
}

void main() {
    Stamp stamp = stamps[gl_WorkGroupID.x];
    for (int y = int(gl_LocalInvocationID.y); y < stamp.height; y += 8)
        for (int x = int(gl_LocalInvocationID.x); x < stamp.width; x += 8) {
            ivec2 address = ivec2(stamp.left + x, stamp.top + y) % PRESS_SIDE + ivec2(0, stamp.level * PRESS_SIDE);
            if (VARIANT == PRESS_WIPE) {
                imageStore(map, address, uvec4(0u));
            } else {
                uint value = pressed(stamp, (stamp.corner + vec2(x, y) + 0.5) * stamp.texel_size);
                if (value != 0u) imageAtomicMax(map, address, value);
            }
        }
}
