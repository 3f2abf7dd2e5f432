// Most blades are a few pixels wide, so they are lit at their vertices and this does nothing more.
#include "grass/lib/output.glsl"

centroid in vec3 shade;

void main() {
    write_pixel(shade, vec3(1.0), vec3(0.0), 1.0);
}
