// Most blades are a few pixels wide, so they are lit at their vertices and this does nothing more.
in vec3 screen_colour;
layout(location = 0) out vec4 pixel;

void main() {
    pixel = vec4(screen_colour, 1.0);
}
