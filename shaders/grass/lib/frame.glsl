// The view's uniforms.
#ifndef GRASS_FRAME
#define GRASS_FRAME
#include "common/hash.h"
#include "common/math.glsl"
#include "grass/shared/bindings.h"
#include "grass/shared/frame.h"
#include "grass/shared/grass.h"

layout(std140, binding = BLOCK_FRAME) uniform FrameBlock {
    FrameUniforms frame;
};

// A fragment shader defines this as texture(), for mipmaps. Other stages have no derivatives.
#ifndef SAMPLE
#define SAMPLE(map, uv) textureLod(map, uv, 0.0)
#endif

// The way along which a point is seen, as long as its distance.
vec3 line_of_sight(SightUniforms sight, vec3 from_eye) {
    return from_eye * sight.perspective + sight.fixed_way;
}

// These two are for the camera that draws.
vec3 eye_space(vec3 place) {
    return place - frame.view.sight.eye;
}

vec3 way_to_eye(vec3 from_eye) {
    return -safe_normalize(line_of_sight(frame.view.sight, from_eye));
}

vec3 host_space(vec3 place) {
    return place - frame.view.host_origin;
}

// The metres that a pixel spans there, square to the line of sight.
float pixel_at(vec3 from_eye) {
    return length(line_of_sight(frame.view.sight, from_eye)) * frame.view.sight.pixel_angle;
}
#endif
