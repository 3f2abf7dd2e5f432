// The squared sine of the angle up to a prop is the share of skylight that it hides on that side.
#include "demo/lib/overhead.glsl"

in float altitude;
layout(location = 0) out vec4 hidden;

void main() {
    float squared = altitude * max(altitude, 0.0);
    hidden = vec4(squared / (squared + 0.25 * OVERHEAD_REACH * OVERHEAD_REACH), 0.0, 0.0);
}
