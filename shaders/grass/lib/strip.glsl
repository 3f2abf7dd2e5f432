// What the blade's vertex shaders share: a strip with two vertices at each weight along the spine.
#ifndef GRASS_STRIP
#define GRASS_STRIP
#include "grass/lib/blade.glsl"
#include "grass/lib/taper.glsl"

const float EDGE_ON_WIDTH = 0.5; // the share of its width that a blade shows when edge-on

struct Strip {
    vec3 base;   // the root, from the eye
    vec3 to_eye; // from the middle
    vec3 side;   // from one edge to the other
    vec3 across; // square to the line of sight, and to the spine at its middle
    vec3 spread; // the way that the width is drawn
};

// `middle` is from the root. A blade seen edge-on would vanish, so it is spread across the line of sight.
Strip strip_about(Blade blade, vec3 middle) {
    Strip strip;
    strip.base = eye_space(blade.root);
    strip.to_eye = way_to_eye(strip.base + middle);
    strip.side = vec3(-blade.facing.y, 0.0, blade.facing.x);
    strip.across = safe_normalize(cross(tilted(blade.bend, 1.0), strip.to_eye));
    float shown = dot(strip.side, strip.across);
    float added = EDGE_ON_WIDTH * square(1.0 - abs(shown));
    strip.spread = strip.side + strip.across * (shown < 0.0 ? -added : added);
    return strip;
}

// The normal of the side that shows. `fan` runs from -1 to 1 across the root, and turns it as if the
// blade were rounded.
vec3 strip_face(Strip strip, vec3 tangent, float fan) {
    vec3 face = safe_normalize(cross(strip.side, tangent));
    face *= clamp(6.0 * dot(face, strip.to_eye), -1.0, 1.0);
    return safe_normalize(face + strip.side * (fan * frame.light.roundness));
}
#endif
