// Most blades are a few pixels wide, so they are lit at their vertices and this does almost nothing.
#include "shared/grass.h"

in vec3 screen_colour;
in vec2 rib;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(screen_colour, 1.0);
    if (VARIANT == LIST_FINE) {
        // A leaf is folded along its midrib, so one half takes more light than the other.
        float fold = clamp(6.0 * rib.x, -1.0, 1.0);
        pixel.rgb *= 1.0 + rib.y * (0.06 * fold + 0.09 * abs(fold) - 0.08);
    }
}
