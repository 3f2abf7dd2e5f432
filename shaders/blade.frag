// Blades are a few pixels wide, so shading them here would mostly shade pixels outside them.
in vec3 screen_colour;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(screen_colour, 1.0);
}
