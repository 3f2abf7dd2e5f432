// One rectangle of the overlay: a stroke of a letter, or a card's background.
layout(location = 0) in vec4 bounds; // left, top, right, bottom, in pixels
layout(location = 1) in vec4 colour;
layout(location = 0) uniform vec2 window_size;

flat out vec4 rectangle;
flat out vec4 ink;
out vec2 pixel;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    pixel = mix(floor(bounds.xy), ceil(bounds.zw), corner);
    rectangle = bounds;
    ink = colour;
    gl_Position = vec4((pixel / window_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
